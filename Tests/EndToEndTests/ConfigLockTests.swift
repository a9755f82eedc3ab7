import HNCSupport
import Testing

@testable import TestHelpers

struct ConfigLockTests {
    /// The test makes its own edit under the lock, once the command has had time to read the config without one.
    @Test func anEditThatIsUnderWayIsNotLost() async throws {
        let sandbox = try Sandbox(["Sources/A/a.swift": "import UIKit", "hncontract.json": #"{"version": 1}"#])
        let lock = try FileLock(folder: sandbox.path)
        async let result = sandbox.run("boundaries", "init")
        try await Task.sleep(for: .seconds(1))
        try sandbox.write("hncontract.json", #"{"version": 1, "fixtures": "Pages"}"#)
        lock.release()
        #expect(await result.code == 0)
        #expect(
            try JSON(file: sandbox["hncontract.json"]).object?.keys.sorted() == ["boundaries", "fixtures", "version"])
        #expect(try sandbox.contents().count == 2)
    }
}

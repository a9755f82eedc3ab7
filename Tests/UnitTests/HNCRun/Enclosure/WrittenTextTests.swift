import Foundation
import Testing

@testable import HNCRun
@testable import TestHelpers

struct WrittenTextTests {
    /// By name, what is read of the files under `new`, which stand for those under `old`.
    private func texts(in sandbox: Sandbox) -> [String: String] {
        let files = WrittenFile.all(in: sandbox["new"], standingFor: sandbox["old"])
        let pairs = WrittenText.all(in: files, scratch: sandbox["scratch"]).map { text in
            let name = String(text.path.dropFirst(sandbox["old/"].count))
            return (name, text.bytes.map { bytes in String(decoding: bytes, as: UTF8.self) } ?? "(unread)")
        }
        return Dictionary(uniqueKeysWithValues: pairs)
    }

    @Test(arguments: [("one\ntwo\n", ["a": "two\n"]), ("two\none\n", ["a": "two\none\n"]), ("one\n", ["a": ""])])
    func whatAFileAlreadyBeganWithIsLeftOut(new: String, expected: [String: String]) throws {
        #expect(texts(in: try Sandbox(["old/a": "one\n", "new/a": new])) == expected)
    }

    @Test(arguments: ["__pycache__/a", "deep/.cache/a", "node_modules/a", "hsperfdata_ada/1", "a.db-wal", "a.db-shm"])
    func whatARuntimeKeepsForItselfIsNotRead(name: String) throws {
        #expect(texts(in: try Sandbox(["new/\(name)": "cached", "new/deep/out": "rows"])) == ["deep/out": "rows"])
    }

    @Test func linksAreNotFollowed() throws {
        let sandbox = try Sandbox(["new/out": "rows", "other/a": "not written"])
        try FileManager.default.createSymbolicLink(atPath: sandbox["new/file"], withDestinationPath: sandbox["other/a"])
        try FileManager.default.createSymbolicLink(atPath: sandbox["new/folder"], withDestinationPath: sandbox["other"])
        #expect(texts(in: sandbox) == ["out": "rows"])
    }

    @Test func aGzippedFileIsUnpackedAndOnlyWhatWasAppendedIsRead() async throws {
        let sandbox = try Sandbox(["old/b": "", "new/b": ""])
        _ = await sandbox.shell("echo one | gzip >old/a.gz; cp old/a.gz new; echo two | gzip >>new/a.gz")
        #expect(texts(in: sandbox) == ["a.gz": "two\n", "b": ""])
    }

    @Test func aSpoiledDatabaseIsListedAsUnread() throws {
        let sandbox = try Sandbox([
            "new/a.db": "SQLite format 3\0" + String(repeating: "x", count: 200), "new/b": "rows",
        ])
        #expect(texts(in: sandbox) == ["a.db": "(unread)", "b": "rows"])
    }
}

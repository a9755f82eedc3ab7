import Testing

@testable import HNCCommands
@testable import HNCSupport
@testable import TestHelpers

struct ConfigInsertionTests {
    func adding7(to text: String) throws -> String {
        let sandbox = try Sandbox(["config.json": text])
        var config = try ConfigText(path: sandbox["config.json"])
        try config.add("7", to: "list", of: nil)
        return config.text
    }

    @Test(arguments: [
        "{}", "\u{FEFF}{a: 1}\r\n", "{a: {list: []}, /* list: [ */ list: [], }", "{'list': [ // ours\n 1]}",
    ])
    func anInsertionKeepsAllElse(text: String) throws {
        let edited = try adding7(to: text)
        #expect(try JSON(parsing: edited.utf8)["list"]?.array?.first == JSON(7))
        #expect(Array(edited.utf8).difference(from: Array(text.utf8)).removals.isEmpty)
    }

    @Test func nothingIsAddedToWhatIsNoList() {
        #expect(throws: InputError.self) { try adding7(to: "{list: 1}") }
    }
}

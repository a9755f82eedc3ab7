import Testing

@testable import HNCCommands
@testable import HNCSupport
@testable import TestHelpers

/// `boundaries init` edits a config that a user has written.
struct ConfigTextTests {
    private func edited(_ text: String, _ edit: (inout ConfigText) throws -> Void) throws -> [UInt8] {
        let sandbox = try Sandbox(["c.json": text])
        var config = try withExtendedLifetime(sandbox) { try ConfigText(path: sandbox["c.json"]) }
        try edit(&config)
        return Array(config.text.utf8)
    }

    @Test(arguments: [("{}", #"{"a": 1}"#), (#"{"b": 2}"#, #"{"a": 1,"b": 2}"#)])
    func strictJSONStaysStrict(before: String, after: String) throws {
        #expect(try edited(before) { config in try config.insert(#""a": 1"#, asKeysOf: nil) } == Array(after.utf8))
    }

    @Test func aBraceInAStringOrAnotherSectionIsPassedOver() throws {
        let bytes = try edited(#"{"x": "{", "y": {}, "s": {}}"#) { config in
            try config.insert(#""a": 1"#, asKeysOf: "s")
        }
        #expect(bytes == Array(#"{"x": "{", "y": {}, "s": {"a": 1}}"#.utf8))
    }

    @Test func theByteOrderMarkAndLineEndsAreKept() throws {
        let bytes = try edited("\u{FEFF}{\r\n}\r\n") { config in try config.insert("\n\"a\": 1", asKeysOf: nil) }
        #expect(bytes == Array("\u{FEFF}{\r\n\"a\": 1\r\n}\r\n".utf8))
    }

    @Test(arguments: [
        #"{"n": "old"}, {"n": "own"}"#, #"{"n": "own"}, {"n": "old"}"#, #"{"n": "old"}, {"n": "own"}, {"n": "old"}"#,
    ])
    func replacingLeavesNoStrayComma(items: String) throws {
        let bytes = try edited(#"{"s": {"list": [\#(items)]}}"#) { config in
            try config.add(#"{"n": "new"}"#, to: "list", of: "s", removing: { item in item["n"] == "old" })
        }
        let expected = #"{"s":{"list":[{"n":"new"},{"n":"own"}]}}"#
        #expect(String(decoding: bytes, as: UTF8.self).filter { sign in sign != " " } == expected)
    }

    @Test func aListIsFoundAfterAnyNumberOfOthers() throws {
        let lists = (0..<500).map { #""k\#($0)": [], "# }.joined()
        let bytes = try edited(#"{\#(lists)"list": []}"#) { try $0.add("1", to: "list", of: nil) }
        #expect(bytes == Array(#"{\#(lists)"list": [1]}"#.utf8))
    }

    @Test func replacingKeepsCommentsAndWhatLooksAlikeElsewhere() throws {
        let text = "{a: [{n: 'old'}], list: [ // Why,\n {n: 'old'}, {n: 'own'},\n {n: 'old'}\n]}"
        let bytes = try edited(text) { try $0.add("1", to: "list", of: nil) { $0["n"] == "old" } }
        #expect(String(decoding: bytes, as: UTF8.self) == "{a: [{n: 'old'}], list: [1, // Why,\n  {n: 'own'}\n]}")
    }

    @Test(arguments: [#"{"s": null}"#, #"{"s": {"list": null}}"#])
    func nullMakesRoom(text: String) throws {
        let bytes = try edited(text) { try $0.add("true", to: "list", of: "s") }
        #expect(try JSON(parsing: bytes) == ["s": ["list": [.bool(true)]]])
    }

    @Test(arguments: [
        "{}", "{reading: null}", "{reading: {}}", "{reading: {stories: {fields: {age: null, score: {select: 'b'}}}}}",
        "{a: 1, reading: {user: {fields: {karma: null}}, stories: {row: 'tr',},},\r\n}",
    ])
    func aReadingTakesThePlaceOfAnyOther(text: String) throws {
        let reading: JSON = [
            "stories": ["fields": ["score": ["select": "\"a\""]]], "comments": ["complete": .bool(false)],
        ]
        #expect(try JSON(parsing: edited(text) { try $0.setReading(to: reading) })["reading"] == reading)
        #expect(try JSON(parsing: edited(text) { try $0.setReading(to: [:]) })["reading"] == nil)
    }

    @Test func anEntryOfTheReadingThatStaysKeepsItsComment() throws {
        let text = "{reading: {stories: {fields: {\n  age: null, // Why.\n  score: null\n}}}}"
        let bytes = try edited(text) {
            try $0.setReading(to: ["stories": ["fields": ["age": .null, "score": ["select": "b"]]]])
        }
        #expect(
            String(decoding: bytes, as: UTF8.self) == text.replacing("score: null", with: #"score: { "select": "b" }"#))
    }

    @Test func anEditThatFitsNowhereIsRefused() {
        let message = refusal { try edited("{}") { config in try config.insert(#""a": 1"#, asKeysOf: "s") } }
        #expect(message.hasSuffix("c.json: found no place in it for what was to be added"))
    }
}

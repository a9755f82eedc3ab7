import HNCSupport
import Testing

@testable import TestHelpers

struct SettingsTests {
    private enum Colour: String, CaseIterable { case red, darkBlue }

    private func settings(_ text: String, keys: [String]? = nil) throws -> Settings {
        try Settings(JSON(parsing: text.utf8), at: "app", keys: keys)
    }

    @Test func nullIsAMissingKey() throws {
        let settings = try settings("{name: null}")
        #expect(refusal { try settings.required("name", settings.string) } == #"app: the key "name" is missing"#)
    }

    @Test func aMisspeltKeyIsRefusedEvenIfItIsNull() {
        let message = refusal { try settings("{$schema: 'x', nme: null}", keys: ["name"]) }
        #expect(message == #"app: unknown key "nme"; did you mean "name"?"#)
    }

    @Test func aWrongValueIsShownBesideWhatWasExpected() throws {
        let settings = try settings("{a: 'yes', b: ['x', 1], c: 2}")
        #expect(refusal { try settings.bool("a") as Any } == #"app.a: expected true or false, not "yes""#)
        #expect(refusal { try settings.strings("b") as Any } == #"app.b: expected a list of texts, not ["x",1]"#)
        #expect(refusal { try settings.sections("c", keys: []) as Any } == "app.c: expected a list, not 2")
        #expect(refusal { try settings.section("c", keys: []) as Any } == "app.c must be an object, not 2")
    }

    @Test func aRangeIncludesItsEndsAndNothingBeyond() throws {
        let settings = try settings("{low: 0.5, high: 2, over: 3}")
        #expect(try ["low", "high"].map { key in try settings.number(key, in: 0.5...2) } == [0.5, 2])
        let message = refusal { try settings.number("over", in: 0.5...2) as Any }
        #expect(message == "app.over: expected a number from 0.5 to 2, not 3")
    }

    @Test func aChoiceMayBeInAnyLetterCase() throws {
        #expect(try settings("{a: ['RED', 'darkblue']}").choices("a") == [Colour.red, .darkBlue])
    }

    @Test func ownValuesWinOverThoseThatCompleteThem() throws {
        let whole = try settings("{a: 'own', b: null}").completed(by: settings("{a: 'other', b: 'other'}"))
        #expect(try ["a", "b"].map(whole.string) == ["own", "other"])
    }

    @Test(arguments: ["[]", "''", "['', 'a']"]) func aCommandNeedsAProgram(command: String) {
        #expect(refusal { try settings("{run: \(command)}").command("run", in: ".") as Any } == "app.run: it is empty")
    }

    @Test func aProgramThatExistsMayHaveASpaceInItsName() throws {
        let sandbox = try Sandbox(["my scraper": ""])
        #expect(try settings("{run: './my scraper'}").command("run", in: sandbox.path) == ["./my scraper"])
    }
}

import HNCSupport
import Testing

@testable import TestHelpers

struct TextTests {
    @Test(arguments: [
        ("*View.swift", "App/Feed/FeedView.swift", true), ("*View.swift", "App/Views.swift", false),
        ("App", "App/a/b.swift", true), ("App", "Apple/b.swift", false), ("**/Models/**", "A/B/Models/m.swift", true),
        ("./A/?/*", "A/x/b.swift", true), ("A/?/*", "A/xy/b.swift", false),
    ])
    func aGlobMatchesPaths(pattern: String, path: String, matches: Bool) {
        #expect(Glob(path: pattern).matches(Glob.parts(of: path)) == matches)
    }

    @Test(arguments: [(#"(\d+) points"#, "12"), (#"\d+ p"#, "12 p"), (#"(x)|(\d)"#, "1"), ("none", nil)])
    func aPatternGivesItsFirstGroup(pattern: String, capture: String?) throws {
        #expect(try Pattern(pattern).capture(in: "é 12 points") == capture)
    }

    @Test func aHintOffersTheNearestWordOrAll() {
        #expect(hint(for: "Chek", among: ["check", "parse"]) == "; did you mean \"check\"?")
        #expect(hint(for: "zzzzz", among: ["check", "parse"]) == "; expected one of: check, parse")
    }

    @Test func clippingCountsBytesAndCutsNoCharacter() {
        #expect("ééééé".clipped(to: 8) == "éé…")
        #expect("ééééé".clipped(to: 10) == "ééééé")
    }

    @Test(arguments: [("a/b.html", "a/b.html"), ("a b", "'a b'"), ("it's", #"'it'\''s'"#), ("", "''")])
    func quotesAWordForTheShell(word: String, quoted: String) {
        #expect(word.shellQuoted == quoted)
    }

    @Test func aLogLineIsNoCommandAndNoEscapeSequence() {
        #expect("a\u{1B}[2J\n ::error::x".loggable == "a\u{FFFD}[2J\n·  ::error::x")
    }

    @Test func settingsNameThePlaceOfAWrongValue() throws {
        let settings = try Settings(JSON(parsing: "{a: [{b: 3}]}".utf8), keys: ["a"])
        let entry = try #require(settings.sections("a", keys: ["b"])?.first)
        #expect(refusal { try entry.string("b") as Any } == "a[0].b: expected a text that is not empty, not 3")
    }
}

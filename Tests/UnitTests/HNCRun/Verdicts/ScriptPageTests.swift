import HNCContracts
import Testing

@testable import HNCRun
@testable import TestHelpers

/// Which pages a script is shown.
struct ScriptPageTests {
    func pages(match: String, code: String = "", real: [SourcePage] = []) throws -> [ScriptPage] {
        let header = "// ==UserScript==\n// @match https://news.ycombinator.com/\(match)\n// ==/UserScript==\n"
        let sandbox = try Sandbox(["a.js": header + code])
        return ScriptPage.all(for: try PageScript(.userscript, at: sandbox["a.js"]), real: real)
    }

    @Test func eachKindIsShownSignedOutAndIn() throws {
        let all = try pages(match: "*")
        #expect(Set(all.map(\.kind)) == [.stories, .item, .user, .comments])
        #expect(all.filter(\.isSignedIn).map(\.route) == all.filter { !$0.isSignedIn }.map(\.route))
    }

    @Test func aScriptIsShownOnlyWhatItMatches() throws {
        #expect(try Set(pages(match: "item*").map(\.description)) == ["/item"])
    }

    @Test func anUnusualListIsShownIfItIsTheOnlyOneMatched() throws {
        #expect(try pages(match: "show").map(\.route) == ["show", "show"])
    }

    @Test func aPathThatTheCodeNamesIsShownToo() throws {
        #expect(try !pages(match: "*").contains { $0.route == "ask" })
        #expect(try pages(match: "*", code: "if (location.pathname === '/ask') go();").contains { $0.route == "ask" })
    }

    @Test func aFormIsShownOnlyToAUser() throws {
        #expect(try pages(match: "submit", code: "go('/submit')").map(\.isSignedIn) == [true])
    }

    @Test func aScriptForAFormAloneIsShownThatForm() throws {
        #expect(try pages(match: "reply*").map(\.description) == ["/reply"])
    }

    @Test func aRealPageComesFirstAndTakesThePlaceOfOurs() throws {
        let real = try SourcePage(
            sample("newest").bytes, named: "saved", file: "saved.html", origin: .file, reading: .none)
        let shown = try pages(match: "*", real: [real])
        #expect(shown.first == ScriptPage(route: "newest", isReal: true))
        #expect(shown.count { $0.route == "newest" } == 1)
    }

    @Test func aRealFrontPageIsShownToAScriptOfTheBareAddress() throws {
        let real = try SourcePage(
            sample("news").bytes, named: "saved", file: "saved.html", origin: .file, reading: .none)
        #expect(try pages(match: "", real: [real]) == [ScriptPage(route: "", isReal: true)])
    }
}

import Findings
import HNCContracts
import Testing

@testable import HNCScan
@testable import TestHelpers

/// Selectors that are tried on a page itself, whether or not it has lost a hook.
struct RealPageTests {
    static func wrapped(_ name: String) -> String {
        sample(name).changing(ShapeDriftTests.title, to: "$1<b>$2$3</a></b>")
    }

    private func scan(_ selectors: [String], on html: String, accepting accepted: String? = nil) throws -> ScanResult {
        @Sendable func page(_ html: String) throws -> SourcePage {
            try SourcePage(html.bytes, named: "new", file: "new.html", origin: .file, reading: .none)
        }
        let fixtures = try accepted.map { [try page($0)] } ?? []
        let now = ObservedPages { fixtures }
        try now.add(page(html))
        let lines = selectors.map { "soup.select('\($0)')" }.joined(separator: "\n")
        let sandbox = try Sandbox(["app.py": "# news.ycombinator.com\n" + lines])
        return try withExtendedLifetime(sandbox) { try SourceScan(now: now).run(on: [sandbox.path]) }
    }

    private func findings(_ selectors: String..., on html: String, accepting accepted: String? = nil) throws
        -> [Finding]
    {
        try scan(selectors, on: html, accepting: accepted).report().findings
    }

    @Test func aWrapperKillsAChildSelectorAndItsRepairIsOnlySuggested() throws {
        let result = try scan([".titleline > a", ".titleline a"], on: Self.wrapped("news"))
        let errors = result.report().errors
        #expect(
            errors.map(\.message) == [
                ".titleline > a matches nothing on new.html, where the title's link is now wrapped in b"
            ])
        #expect(errors.first?.suggestion != nil && result.patches.isEmpty)
    }

    @Test func aChangeThatDriftOnlyNotesIsFoundToo() throws {
        let found = try findings("tr.athing td[align=right]", on: sample("news").changing(#" align="right""#, to: ""))
        #expect(
            found.map(\.message) == [
                "tr.athing td[align=right] matches nothing on new.html, and does in the accepted markup"
            ])
    }

    @Test func aSelectorThatOnlyLacksItsContentIsNotDead() throws {
        let closed = sample("item-poll").changing("<u><a href=\"reply.*?</u>", to: "").changing(
            #"(?s)<form action="comment.*?</form>"#, to: "")
        let selectors = [
            ".sitestr", ".commtext pre", ".reply a", ".fatitem textarea", "a.morelink", "#logout", ".toptext a",
        ]
        for page in [sample("ask"), sample("jobs"), sample("user"), closed] {
            #expect(try scan(selectors + [".subline .score"], on: page).report().findings == [])
        }
    }

    @Test func anAlternativeThatStillMatchesIsEnough() throws {
        #expect(try findings(".titleline > a, .titleline > b > a", on: Self.wrapped("news")).map(\.severity) == [.note])
    }

    @Test func aSelectorForAnAcceptedMarkupIsHeldToThatMarkup() throws {
        let accepted = Self.wrapped("news")
        #expect(try findings(".titleline > b > a", on: accepted, accepting: accepted) == [])
        #expect(
            try findings(".titleline > b > a", on: sample("news"), accepting: accepted).map(\.rule) == ["scan.dead"])
    }

    @Test(.needsCorpus, arguments: Corpus.names.filter { $0.hasPrefix("2026-11") })
    func whatMatchesOurPagesMatchesRealOnes(name: String) throws {
        let selectors = Corpus.table("selectors.tsv").dropFirst().map { $0[0] }.filter { !$0.contains("'") }
        let found = try scan(Set(selectors).sorted(), on: Corpus.text(name)).report().findings
        #expect(found.map(\.message).filter { $0.contains("new.html") } == [])
    }
}

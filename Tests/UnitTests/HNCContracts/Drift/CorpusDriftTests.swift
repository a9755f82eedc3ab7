import Checks
import Testing

@testable import HNCContracts
@testable import TestHelpers

@Suite(.needsCorpus) struct CorpusDriftTests {
    @Test(arguments: Array(Corpus.table("changes.tsv").dropFirst()))
    func catchesARealChange(line: [String]) throws {
        let report = try checker().check(
            paths: [Corpus.path(line[1])], baseline: [Corpus.path(line[0])], only: [.drift])
        #expect(report.errors.contains { $0.message.contains(line[2]) }, "\(report)")
    }

    @Test(arguments: Set(Corpus.table("eras.tsv").dropFirst().map { $0[0] }))
    func raisesNoAlarmWithinAnEra(era: String) throws {
        let pages = try Corpus.table("eras.tsv").filter { $0[0] == era }.map {
            ($0[1], try observe(Corpus.text($0[1])))
        }
        for (baseline, learned) in pages {
            let profile = MarkupProfile(learning: [learned])
            for (name, page) in pages {
                #expect(
                    Drift.findings(in: page, against: profile, file: name).filter { $0.severity != .note } == [],
                    "\(baseline) → \(name)")
            }
        }
    }

    @Test func theDefaultProfileHasNothingToSayAboutTheNewestPages() throws {
        let report = try checker().check(paths: Corpus.names.filter { $0.hasPrefix("2026-11-10") }.map(Corpus.path))
        #expect(report.summary == "Checked 6 pages.", "\(report)")
        #expect(report.verdict == .passed)
        #expect(report.findings.isEmpty)
    }

    @Test(
        arguments: DriftTests.storyClasses.map { ("2026-11-10_news_640e", $0) }
            + DriftTests.commentClasses.map { ("2026-11-10_item-ask_cd8e", $0) })
    func catchesALostClassOnARealPage(page: String, name: String) throws {
        for changed in withoutClass(name, in: try Corpus.text(page)) {
            #expect(try check(changed, only: .drift).errors.contains { $0.message.contains(".\(name) is gone") })
        }
    }

    @Test(arguments: [
        ("title", "a.storylink", "2020-06-18_news_0ca0", "2022-08-04_news_de25", ".titlelink"),
        ("title", "a.titlelink", "2022-08-04_news_de25", "2022-09-28_news_92fe", ".titleline > a"),
        ("text", "span.commtext", "2023-07-23_item-ask-paged_cbfd", "2026-11-10_item-ask_cd8e", ".commtext"),
        ("author", "a.hnuser", "2026-08-22_news_516a", "2026-11-10_news_640e", "a[href^=\"user?id=\"]"),
        ("title", ".titleline", "2026-04-05_favorites-empty_8bcf", "2026-11-10_news_640e", ".titleline > a"),
    ])
    func mendsASelectorThatReallyBroke(field: String, selector: String, before: String, after: String, mended: String)
        throws
    {
        func run(_ selector: String, on page: String) throws -> [String?] {
            let section = field == "text" ? #""comments": {"row": ".comtr""# : #""stories": {"row": "tr.athing""#
            let config =
                #"{"scrapers": [{"name": "app", \#(section), "fields": {"\#(field)": {"select": '\#(selector)'}}}}]}"#
            return try check(Corpus.text(page), only: .scrapers, config: config).errors.map(\.suggestion)
        }
        #expect(try run(selector, on: before) == [])
        #expect(try run(selector, on: after) == [mended])
        #expect(try run(mended, on: after) == [])
    }
}

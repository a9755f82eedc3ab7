import Findings
import Testing

@testable import TestHelpers

/// What we cannot read ourselves is held against no scraper.
struct DoubtsTests {
    static let score = selectors(
        "stories", row: "tr.athing.submission", #"score: {select: ".score", pattern: "^(\\d+)"}"#)

    private func scraperErrors(_ config: String, on page: String) throws -> [String] {
        let report = try check(page, config: config)
        #expect(report.verdict == .failed)
        return report.errors.map(\.rule).filter { $0.hasPrefix("scraper.") }
    }

    @Test(arguments: [#"(\d) points?<"#, #"(1) points?<"#])
    func aScoreThatOnlyTheScraperReadsIsNoFault(pattern: String) throws {
        #expect(try scraperErrors(Self.score, on: sample("news").changing(pattern, to: "$1 pts<")) == [])
    }

    @Test func theRowsThatWeCanReadStillCount() throws {
        let page = sample("news").changing(#"(1) points?<"#, to: "$1 pts<").changing(
            #"class="score""#, to: #"class="p""#)
        #expect(try scraperErrors(Self.score, on: page) == ["scraper.field"])
    }

    @Test func aValueThatWeHaveTakenFromTheWrongLinkIsNoReference() throws {
        let page = sample("best").changing(
            #"<span class="titleline">"#, to: #"$0<a href="https://a.example/">Read</a> "#)
        let config = selectors("stories", row: "tr.athing", #"title: {select: ".titleline > a + a"}"#)
        #expect(try scraperErrors(config, on: page) == [])
        #expect(try check(page, only: .scrapers, config: config).verdict == .inconclusive)
    }

    @Test func aRowThatWeCannotReadIsNoExtraRow() throws {
        let page = sample("best").changing(#"(id="60003002">.*?titleline">)<a [^>]*>([^<]*)</a>"#, to: "$1$2")
        #expect(try scraperErrors(Self.score, on: page) == [])
    }
}

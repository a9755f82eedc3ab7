import Checks
import Findings
import HNCReporting
import Testing

@testable import TestHelpers

/// A pass says how much was compared, and nothing compared is no pass.
struct CoverageTests {
    static let config = selectors(
        "stories", row: ".athing", "score: {select: '.score'}, time: {select: '.age', attribute: 'title'}")

    @Test func countsTheRowsOfEachField() throws {
        let report = try check(sample("news"), only: .scrapers, config: Self.config)
        let counts = [Comparison.Count("rows", rows: 30), .init("score", rows: 29), .init("time", rows: 30)]
        #expect(report.comparisons == [Comparison("scraper app stories", counts: counts)])
    }

    @Test(arguments: Format.allCases) func everyFormatSaysSo(format: Format) throws {
        let report = try check(sample("news"), only: .scrapers, config: Self.config)
        var style = TextStyle()
        style.isVerbose = true
        let text = try format.render(report, style: style)
        #expect(text.contains("scraper app stories"))
        #expect(text.contains("29"))
        let isForLog = [.text, .github].contains(format)
        #expect(
            try format.render(report).contains(isForLog ? "Compared 89 values of your code" : "scraper app stories"))
    }

    @Test func aFieldThatThePageShouldHaveAndLacksIsNoPass() throws {
        let report = try check(
            sample("news").changing(#" title="2026[^"]*""#, to: ""), only: .scrapers, config: Self.config)
        #expect(report.verdict == .inconclusive)
        #expect(report.findings.map(\.rule) == ["scraper.uncompared"])
    }

    @Test func aFieldThatSuchPagesNeverHaveIsOnlyCounted() throws {
        let report = try check(sample("jobs"), only: .scrapers, config: Self.config)
        #expect(report.verdict == .passed)
        #expect(report.comparisons.first?.counts[1] == Comparison.Count("score", rows: 0))
    }

    @Test func aBaselineOfAnotherKindOfPageIsNoPass() throws {
        let sandbox = try Sandbox(["login.html": sample("login"), "news.html": sample("news")])
        let report = try checker().check(
            paths: [sandbox["login.html"]], baseline: [sandbox["news.html"]], only: [.drift])
        #expect(report.verdict == .inconclusive)
    }
}

import HNMarkup
import HNParser
import Testing

@testable import HNCContracts
@testable import TestHelpers

struct MarkupFittingTests {
    func hooks(_ html: String) throws -> PageHooks { PageHooks(try ParsedPage(html.bytes)) }

    func list(on day: String) throws -> String {
        try #require(SampleSite.fullest(of: .stories)).html(in: #require(Markup(day: day)))
    }

    func losses(on html: String) throws -> [String] {
        let page = try hooks(html)
        return try Loss.unexplainedByAge(Loss.all(on: page, since: .builtIn()), on: page, upTo: .current).map(
            \.description)
    }

    @Test(arguments: ["2019-06-01", "2022-01-31", "2024-10-01", "2026-09-10", "2026-11-10"])
    func aPageFitsTheMarkupOfItsDayAndNoneWithOtherHooks(day: String) throws {
        let fitting = try Markup.current.versions(fitting: hooks(list(on: day)))
        #expect(fitting.contains(try #require(Markup(day: day))))
        #expect(fitting.contains(.current) == (day == "2026-11-10"))
    }

    @Test func aJobsOwnPageFitsTheMarkupOfItsDay() throws {
        let job = try #require(SampleSite.samples.first { $0.name == "item-job" })
        let fitting = try Markup.current.versions(fitting: hooks(job.html(in: #require(Markup(day: "2026-08-22")))))
        #expect(!fitting.contains(.current))
    }

    @Test func anOldPageHasNotLostWhatCameLater() throws { #expect(try losses(on: list(on: "2021-01-01")) == []) }

    @Test func anOldPageCanStillLoseWhatItsMarkupHad() throws {
        #expect(
            try losses(on: list(on: "2021-01-01").changing(#" class="sitestr""#, to: "")) == ["span.sitestr is gone"])
    }

    @Test func aPageOfTodayThatLacksANewHookHasLostIt() throws {
        #expect(try losses(on: sample("best").changing(" submission", to: "")) == ["tr.submission is gone"])
    }

    @Test func probesComeFromTheHistoryAndAreOlderThanTheMarkup() throws {
        #expect(Markup.current.probes(for: .slow) == ["2022-11-11", "2021-10-17"].map(Markup.init(day:)))
        #expect(try #require(Markup(day: "2022-01-01")).probes(for: .slow) == [Markup(day: "2021-10-17")])
    }
}

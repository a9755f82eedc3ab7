import HNMarkup
import HNModel
import HNParser
import Testing

@testable import HNCContracts
@testable import TestHelpers

struct HistoryTests {
    private func html(_ name: String, on day: String) throws -> String {
        try #require(SampleSite.samples.first { $0.name == name }).html(in: try #require(Markup(day: day)))
    }

    @Test func theTableIsInOrder() {
        #expect(MarkupChange.history.map(\.day) == MarkupChange.history.map(\.day).sorted())
    }

    @Test func anEstimateLiesInItsWindow() {
        for change in MarkupChange.history {
            guard let window = change.window else { continue }
            #expect((window.after...window.by).contains(change.day))
        }
    }

    @Test func everyChangeShowsOnSomePage() {
        let pages = Markup.current.versions.map { markup in SampleSite.compactSamples.map { $0.html(in: markup) } }
        for (position, change) in MarkupChange.history.enumerated() {
            #expect(pages[position] != pages[position + 1], "\(change.summary)")
        }
    }

    @Test(arguments: [
        ("2018-10-01", "news", #"</tr>\#n<tr style="height:10px"></tr><tr><td><table"#),
        ("2020-01-01", "news", #"cellspacing="0" class="itemlist">"#),
        ("2020-01-01", "news", "<tr class='athing' id='60020001'>"),
        ("2021-10-17", "news", #"" class="storylink">"#),
        ("2021-10-18", "news", #"" class="titlelink">"#),
        ("2022-04-05", "item-story", #"</span> <a class="togg clicky""#),
        ("2023-01-01", "news", "<a id='up_60020001'href='vote?"),
        ("2023-10-18", "news", #" rel="nofollow noreferrer">"#),
        ("2020-04-27", "item-story", ">web</a> | "),
        ("2024-05-01", "item-story", #"<span class="commtext c00">"#),
        ("2024-09-05", "news", #".000000Z"><a href"#),
        ("2024-12-01", "news", "<tr class='athing submission' id='"),
        ("2026-08-01", "user", #"<a href="user?id=sample_user" class="hnuser">"#),
        ("2030-01-01", "user", #"<a href="user?id=sample_user">"#),
    ])
    func writesTheMarkupOfADay(day: String, page: String, piece: String) throws {
        #expect(try html(page, on: day).contains(piece))
    }

    @Test func timesWerePlainISOBeforeHnuserWent() {
        #expect(Markup(day: "2026-09-21")?.timestamp(0) == "1970-01-01T00:00:00")
    }

    @Test(arguments: Markup.current.versions.filter { markup in markup.timestamp(0) != nil })
    func everyMarkupWithTimesReadsBackAsTheSameContent(markup: Markup) throws {
        for sample in SampleSite.compactSamples.dropLast() {
            let page = try PageParser.parse(sample.html(in: markup))
            #expect(page.allStories == sample.model.allStories)
            #expect(page.comments.map(\.text) == sample.model.comments.map(\.text))
            #expect(page.comments.map(\.parent) == sample.model.comments.map(\.parent))
        }
    }

    /// On the day of a change, the corpus has pages from before it too.
    private static let beforeTheDaysChange = ["a1fb", "b7ab", "2f43", "b09c", "d0c1"]

    @Test(.needsCorpus, arguments: Corpus.names.filter { $0 > "2019" })
    func pagesOfADayShowNoDriftAgainstRealOnes(name: String) throws {
        let day = try #require(Labels.time(in: name.prefix(10) + "T12:00:00"))
        let isEarly = Self.beforeTheDaysChange.contains(String(name.suffix(4)))
        let markup = try #require(Markup(day: CivilTime.day(isEarly ? day - 86_400 : day)))
        let real = PageHooks(try ParsedPage(Corpus.bytes(name)))
        // Until 2019 the More link of a thread was not that of a list.
        let samples = SampleSite.compactSamples.filter {
            name.contains("item") || $0.model.kind != .item || $0.model.nextPage == nil
        }
        let written = try samples.map { PageHooks(try ParsedPage($0.html(in: markup).bytes)) }
        let forwards = Drift.findings(in: real, against: MarkupProfile(learning: written), file: name)
        let backwards = written.flatMap { Drift.findings(in: $0, against: MarkupProfile(learning: [real]), file: "") }
        #expect((forwards + backwards).filter { $0.severity != .note }.map(\.message) == [])
    }

    @Test func theMoreLinkOfAPagedThreadIsNoDrift() throws {
        var thread = ContentGenerator.thread(comments: 5, seed: 1)
        thread.nextPage = "https://news.ycombinator.com/item?id=60001001&p=2"
        #expect(try check(PageWriter(thread).html, only: .drift).findings == [])
    }
}

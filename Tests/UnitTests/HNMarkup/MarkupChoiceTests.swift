import HNMarkup
import Testing

struct MarkupChoiceTests {
    private func position(ofChangeOn day: String) throws -> Int {
        try #require(MarkupChange.history.firstIndex { change in change.day == day && change.isMajor })
    }

    private func frontPage(in markup: Markup) throws -> String {
        try #require(SampleSite.samples.first { sample in sample.name == "news" }).html(in: markup)
    }

    @Test func theHistoryStartsOnItsFirstDay() {
        #expect(Markup(day: "2018-08-31") == nil)
        #expect(Markup(day: "2018-09-01") == Markup.current.versions.first)
    }

    @Test func theErasGoBackThroughEachClassOfTheTitle() throws {
        let classes = try Markup.eras.map { era in
            try frontPage(in: era).firstMatch(of: /titleline|titlelink|storylink/).map { match in String(match.output) }
        }
        let changes = classes.indices.filter { era in era == 0 || classes[era] != classes[era - 1] }
        #expect(changes.map { era in classes[era] } == ["titleline", "titlelink", "storylink"])
    }

    @Test func sparingAChangeAlsoSparesThoseThatReplacedItAndNoOthers() throws {
        let html = try frontPage(in: Markup.current.sparing(changeAt: position(ofChangeOn: "2021-10-18")))
        #expect(html.contains("storylink") && !html.contains("titlelink"))
        #expect(html.contains("athing submission"))
    }

    @Test func oneChangeCanBeMadeBeforeItsDay() throws {
        let early = try #require(Markup(day: "2019-01-01")).toggling(changeAt: position(ofChangeOn: "2021-10-18"))
        let html = try frontPage(in: early)
        #expect(html.contains("titlelink") && !html.contains("storylink"))
    }
}

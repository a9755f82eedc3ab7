import HNModel
import HNParser
import Testing

@testable import HNCRun

struct FoundValuesTests {
    @Test(arguments: [(nil, true), ("ada", false)] as [(String?, Bool)])
    func aJobHasNoAuthorUnlessTheAPIHasToldOne(author: String?, isJudged: Bool) throws {
        let list = ServedSite(["jobs"]).pages[0]
        var own = Page(kind: .item, story: list.stories[0])
        own.story?.author = author
        let served = ServedRows(on: [list, own])
        let field = try #require(Field.named("author", of: .story))
        #expect(served.tells(field, of: .story(list.stories[0])) == isJudged)
    }

    private static let stories = [
        "Aardvarks", "Barnacles", "Cormorants", "Dormice", "Earthworms", "Flamingos", "Gazelles", "Hedgehogs",
    ].enumerated().map { row, title in Story(id: 7_000_001 + row, title: title, score: 301 + row) }

    private func text(_ rows: Range<Int> = 0..<8, scores: Bool = true) -> String {
        Self.stories[rows].map { story in "\(story.title ?? "")\(scores ? ", \(story.score ?? 0)" : "")\n" }.joined()
    }

    private func given(_ files: [String: String]) throws -> FoundValues {
        try ServedSite(stories: Self.stories).read(files: files)
    }

    private func losses(
        from before: [String: String], to now: [String: String], isCutShort: Bool = false, excused: String = ""
    ) throws -> [String] {
        try given(now).losses(since: given(before), isCutShort: isCutShort) { cell in cell.row == excused }
            .map { loss in "\(loss.field.name) \(loss.now) of \(loss.before)" }
    }

    @Test func oneRowLessIsALoss() throws {
        #expect(try losses(from: ["/a": text()], to: ["/a": text(0..<7)]) == ["title 7 of 8", "score 7 of 8"])
    }

    @Test func anExcusedRowMayBeMissing() throws {
        #expect(try losses(from: ["/a": text()], to: ["/a": text(0..<7)], excused: "7000008") == [])
    }

    @Test func aStoppedRunIsComparedOnTheRowsThatItReached() throws {
        #expect(try losses(from: ["/a": text()], to: ["/a": text(0..<3)], isCutShort: true) == [])
        #expect(
            try losses(from: ["/a": text()], to: ["/a": text(0..<3, scores: false)], isCutShort: true) == [
                "score 0 of 3"
            ])
    }

    @Test func aStoppedRunThatGaveNothingHasLostAll() throws {
        #expect(try losses(from: ["/a": text()], to: [:], isCutShort: true) == ["title 0 of 8", "score 0 of 8"])
    }

    @Test func aProgramThatPicksOtherRowsLosesOnlyBelowHalf() throws {
        #expect(try losses(from: ["/a": text(0..<4)], to: ["/a": text(4..<6)]) == [])
        #expect(try losses(from: ["/a": text(0..<4)], to: ["/a": text(4..<5)]) == ["title 1 of 4", "score 1 of 4"])
    }

    @Test func aWholeFileHidesNoLossInOneThatIsNamedByTheTime() throws {
        let before = ["/all-1200.csv": text(), "/top-1200.csv": text()]
        let now = ["/all-1201.csv": text(), "/top-1201.csv": text(scores: false)]
        #expect(try losses(from: before, to: now) == ["score 0 of 8"])
    }

    @Test func filesWithRandomNamesAreComparedTogether() throws {
        #expect(try losses(from: ["/xq": text()], to: ["/kw": text(0..<4), "/zr": text(4..<8)]) == [])
    }

    @Test(arguments: [("/run.log", "", ""), ("/copy.html", "<table id=hnmain>\n", "</table>")])
    func aLogOrACopyOfThePageCountsOnlyWhenThereIsNothingElse(path: String, opening: String, closing: String) throws {
        #expect(try given([path: opening + text() + closing]).has(.score))
        #expect(try !given([path: opening + text() + closing, "/a": text(scores: false)]).has(.score))
    }

    @Test func idsAloneAreNoResults() throws {
        let found = try given(["/a": "skipped 7000001\nskipped 7000002\n"])
        #expect(found.cells.map(\.row).sorted() == ["7000001", "7000002"])
        #expect(!found.hasResults)
    }
}

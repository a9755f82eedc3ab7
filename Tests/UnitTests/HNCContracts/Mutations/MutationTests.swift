import HNModel
import HNParser
import HTMLDocument
import Testing

@testable import HNCContracts
@testable import TestHelpers

struct MutationTests {
    private func page(_ name: String = "best", after mutation: Mutation) throws -> ParsedPage {
        try ParsedPage(try #require(mutation.html(of: ParsedPage(sample(name).bytes))))
    }

    private func content(_ name: String) throws -> Mutation {
        try #require(Mutation.awkwardContent.first { mutation in mutation.name == name })
    }

    private func count(_ selector: String, in page: ParsedPage) throws -> Int {
        try page.document.select(CSSSelector(selector)).count
    }

    @Test func aRenamedClassLeavesItsNeighboursAlone() throws {
        #expect(try count("tr[class='item submission']", in: page(after: .renaming("athing", to: "item"))) == 30)
    }

    @Test func droppingTheOnlyClassDropsTheAttribute() throws {
        #expect(try count("span[id^=score_]:not([class])", in: page(after: .renaming("score", to: nil))) == 30)
    }

    @Test func aSwappedSpanBecomesADiv() throws {
        #expect(try count("div.titleline", in: page(after: .swappingTag("titleline"))) == 30)
    }

    @Test func aWrapperHoldsOnlyItsPart() throws {
        #expect(try count("span.wrapper > .score:only-child", in: page(after: .wrapping(.score))) == 30)
    }

    @Test func theBlackBarIsTheFramesFirstRow() throws {
        let page = try page(after: .blackBar)
        #expect(try count("#hnmain > tbody > tr:first-child > td[bgcolor='#000000']", in: page) == 1)
    }

    @Test func aChangedPageHasNoTbody() throws {
        let html = try #require(Mutation.blackBar.html(of: ParsedPage(sample("best").bytes)))
        #expect(!String(decoding: html, as: UTF8.self).contains("tbody"))
    }

    @Test func aChangeWithNothingToChangeGivesNoPage() throws {
        let profile = try ParsedPage(sample("user").bytes)
        let changes = [.renaming("score", to: "x"), .wrapping(.title), .rowBeforeSubtext] + Mutation.awkwardContent
        #expect(changes.filter { change in change.html(of: profile) != nil }.map(\.name) == [])
    }

    @Test func eachFormatOfDatesButThePagesOwnIsAnotherSpellingOfTheSameTimes() throws {
        let original = try ParsedPage(sample("best").bytes)
        let changed = try Mutation.dateFormats.compactMap { format in format.html(of: original) }.map { html in
            try ParsedPage(html)
        }
        let titles = try ([original] + changed).map { page in
            try page.document.select(CSSSelector(".age")).first?["title"]
        }
        #expect(titles.count == Mutation.dateFormats.count)
        #expect(Set(titles).count == titles.count)
        for page in changed { #expect(page.page.stories.map(\.time) == original.page.stories.map(\.time)) }
    }

    @Test func changesThatCannotBeMadeTogetherShareASubject() {
        #expect(Mutation.renaming("score", to: nil).subject == Mutation.swappingTag("score").subject)
        #expect(Mutation.renaming("score", to: nil).subject != Mutation.renaming("age", to: nil).subject)
        #expect(Set(Mutation.dateFormats.map(\.subject)).count == 1)
    }

    @Test func awkwardContentGoesIntoEveryFourthRow() throws {
        let before = try PageParser.parse(sample("best")).stories
        let after = try page(after: content("entities in a title")).page.stories
        #expect(before.indices.filter { row in before[row] != after[row] } == [0, 4, 8, 12, 16, 20, 24, 28])
        #expect(after[0].title == "vector<int> &amp; more")
    }

    @Test(arguments: [("\"1 comment\"", 1), ("\"discuss\"", 0), ("no comments link", nil)])
    func anAwkwardCommentsLinkReadsAsItsNameSays(name: String, count: Int?) throws {
        #expect(try page(after: content(name)).page.stories[0].commentCount == count)
    }

    @Test func aJobRowKeepsOnlyItsAge() throws {
        let job = try page(after: content("job row")).page.stories[0]
        #expect(job.score == nil && job.author == nil && job.commentCount == nil && job.vote == nil)
        #expect(try job.time == PageParser.parse(sample("best")).stories[0].time)
    }

    @Test func aDeletedCommentLosesItsAuthorAndKeepsItsPlace() throws {
        let comments = try page("item-story", after: content("deleted comment")).page.comments
        #expect(comments[0].status.isDeleted && comments[0].author == nil)
        #expect(try comments.map(\.depth) == PageParser.parse(sample("item-story")).comments.map(\.depth))
    }
}

import HNMarkup
import HNModel
import HNParser
import Testing

@testable import HNCContracts
@testable import HNCRun
@testable import HNCSelectors
@testable import TestHelpers

/// The invented site, after a change has been accepted.
struct NewMarkupTests {
    static let changes: [(FutureChange, mark: String)] = [
        (.points, " pts<"), (.replies, " replies<"), (.clock, "class=\"age\""), (.redirect, "out?url=https"),
        (.escapedTwice, "titleline"), (.userPaths, "href=\"/u/"), (.advertisement, "titleline"),
        (FutureChange("wrapper", [FutureChange.title: "$1<b>$2</b></a>"]), "<b>"),
        (FutureChange("divs", [#"<(/?)(table|tr|td)\b"#: "<$1div"]), "<div class=\"athing"),
    ]

    func site(after change: FutureChange, on names: [String], oddities: Set<Oddity> = []) throws -> InventedSite {
        let reading = try projectReading("{}")
        let learner = try ReadingLearner(on: change.keptPages(names), from: reading, pins: [])
        var site = InventedSite(InventedItems(now: ContentGenerator.now, oddities: oddities), in: .current)
        try site.adoptMarkup(of: learner.readPages)
        return site
    }

    func text(_ answer: InventedSite.Answer) -> String { String(decoding: answer.response.body, as: UTF8.self) }

    @Test(arguments: changes, ["/news", "/news?p=2", "/item?id=61000010"])
    func itHasItsOwnContentInTheNewMarkup(change: (FutureChange, mark: String), target: String) throws {
        let site = try site(after: change.0, on: ["news", "item-story"])
        let answer = site.answer(to: Request(target: target))
        var plain = site
        plain.servesRealBytes = false
        let before = try #require(plain.answer(to: Request(target: target)).page)
        #expect(text(answer).contains(change.mark))
        for field in Field.all where field.name != "age" {
            #expect(
                answer.page?.items(field.owner).map(field.value(in:))
                    == before.items(field.owner).map(field.value(in:)), "\(field.name)")
        }
    }

    @Test func quotesAndEntitiesStayAsHNWritesThem() throws {
        let page = text(try site(after: .userPaths, on: ["news"]).answer(to: Request(target: "/news")))
        #expect(page.contains("&nbsp;comments") && page.contains("class='morelink'") && !page.contains("<tbody"))
    }

    @Test func aNewRowIsServedToo() throws {
        #expect(
            text(try site(after: .advertisement, on: ["news"]).answer(to: Request(target: "/news"))).contains("promo"))
    }

    @Test func awkwardRowsKeepTheirSorts() throws {
        let site = try site(after: .points, on: ["news", "item-story"], oddities: Set(Oddity.allCases))
        let stories = try #require(site.answer(to: Request(target: "/news")).page?.stories)
        #expect(stories.count(where: \.isJob) == 1 && stories.contains { $0.commentCount == 0 })
    }

    @Test func aRowOfAnUnseenSortHasTheNewAttributeToo() throws {
        let moved = FutureChange("moved id", [#"(<tr class="athing[^"]*") id="#: "$1 data-id="])
        let page = text(try site(after: moved, on: ["best"], oddities: [.job]).answer(to: Request(target: "/news")))
        #expect(page.ranges(of: " data-id=").count == 30)
    }

    @Test func onePointKeepsItsOwnLabel() throws {
        let change = FutureChange("pt", [#">1 point<"#: ">1 pt<", " points<": " pts<"])
        let site = try site(after: change, on: ["news"], oddities: [.onePoint])
        #expect(text(site.answer(to: Request(target: "/newest"))).contains(">1 pt<"))
    }

    @Test func pagesOfTheKnownMarkupChangeNothing() throws {
        #expect(try site(after: FutureChange("none") { $0 }, on: ["news", "item-story", "user"]).newMarkup == nil)
    }
}

import Findings
import Testing

@testable import TestHelpers

struct ScraperTests {
    func errors(_ config: String, on page: String) throws -> [Finding] {
        try check(page, only: .scrapers, config: config).errors
    }

    @Test func rightSelectorsPassForEveryField() throws {
        let stories = #"""
            id: {attribute: "id"}, rank: {select: ".rank"}, title: {select: ".titleline > a"}, site: {select: ".sitestr"},
            url: {select: ".titleline > a", attribute: "href"}, score: {select: ".score"}, age: {select: ".age"},
            time: {select: ".age", attribute: "title"}, author: {select: "a[href^='user']"},
            commentCount: {select: ".subline > a:last-child", pattern: "(\\d+) comment"}
            """#
        let comments = #"""
            id: {attribute: "id"}, depth: {select: ".ind img", attribute: "width"}, text: {select: ".commtext"},
            parent: {select: ".navs a", attribute: "href"}, time: {select: ".age", attribute: "title"}
            """#
        let user =
            #"""
            name: {select: ".athing a"}, karma: {select: ".athing + tr + tr td + td"},
            created: {select: "[timestamp]", attribute: "timestamp"}
            """#
        #expect(try errors(selectors("stories", row: "tr.athing", stories), on: sample("news")) == [])
        #expect(try errors(selectors("comments", row: ".comtr", comments), on: sample("item-story")) == [])
        #expect(try errors(selectors("user", row: "#bigbox", user), on: sample("user")) == [])
    }

    @Test func catchesASiteLabelThatLeaksIntoATitle() throws {
        let found = try errors(
            selectors("stories", row: "tr.athing", #"title: {select: ".titleline"}"#), on: sample("news"))
        #expect(found.map(\.message) == ["app misreads \"title\" on 29 of 30 rows"])
        #expect(found.map(\.suggestion) == [".titleline > a"])
    }

    @Test func saysSoWhenNoSelectorCanHelp() throws {
        let fields = #"score: {in: "row", select: ".score"}"#
        let found = try errors(selectors("stories", row: "tr.athing", fields), on: sample("news"))
        #expect(found.map(\.message).allSatisfy { $0.hasSuffix("; no selector is right on every row") })
        #expect(found.map(\.suggestion) == [nil])
    }

    @Test func catchesDroppedAndExtraRows() throws {
        let dropped = try errors(selectors("comments", row: ".comtr:not(.coll)", ""), on: sample("item-story"))
        #expect(dropped.count == 1)
        #expect(dropped[0].message.contains("drops"))
        #expect(dropped[0].suggestion == ".comtr")
        #expect(
            try errors(selectors("comments", row: ".athing", ""), on: sample("item-poll")).map(\.message).first?
                .contains("adds 4 rows") == true)
    }

    @Test func catchesAMissingRequirement() throws {
        let config = #"{scrapers: [{name: "app", stories: {row: ".athing", requires: ["table.itemlist"]}}]}"#
        #expect(try errors(config, on: sample("news")).map(\.rule) == ["scraper.requires"])
    }

    @Test func aScraperMayDeclareThatItHasNoTbody() throws {
        #expect(try errors(selectors("stories", row: "table > tr.athing", ""), on: sample("news")).count == 1)
        #expect(
            try errors(
                selectors("stories", row: "table > tr.athing", "", extra: "impliedTbody: false,"), on: sample("news"))
                == [])
    }

    @Test func aBrowsersAbsoluteLinksAreNoFault() throws {
        let saved = sample("news").changing(#"href="(?!http)"#, to: #"href="https://news.ycombinator.com/"#)
        #expect(
            try errors(selectors("stories", row: ".athing", #"author: {select: "a[href^='user?id=']"}"#), on: saved)
                == [])
    }

    @Test func aRunawayPatternIsStopped() {
        let page = sample("news").changing("Why vector", to: String(repeating: "a", count: 60))
        let config = selectors("stories", row: ".athing", #"title: {select: ".titleline > a", pattern: "^(a|aa)+$"}"#)
        #expect(refusal { try errors(config, on: page) }.contains("limit of 0.25 s"))
    }
}

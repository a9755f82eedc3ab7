import Findings
import HNCSupport
import HNMarkup
import Testing

@testable import HNCContracts
@testable import TestHelpers

/// Selectors, with what real code does around them.
struct DeclaredCodeTests {
    static let jsoup = #""dialect": "jsoup","#

    func report(
        _ fields: String, in section: String = "stories", row: String = "tr.athing", extra: String = "",
        on page: String = sample("news")
    ) throws -> Report {
        try check(page, only: .scrapers, config: selectors(section, row: row, fields, extra: extra))
    }

    @Test(arguments: [
        (#"title: {select: ".titleline > a::text"}, url: {select: ".titleline > a::attr(href)"}"#, ""),
        (#"score: {select: "following-sibling::tr[1]//span[@class='score']/text()"}, id: {select: "@id"}"#, ""),
        (#"author: {select: "string(.//a[starts-with(@href, 'user')])", in: "next"}"#, ""),
        (#"url: {select: ".titleline > a", attribute: "abs:href"}"#, jsoup),
        (#"commentCount: {in: "next", select: "a:contains(comment)", pick: "last"}"#, jsoup),
        (#"commentCount: {in: "next", select: "a[href^=item]:contains(comment)", default: 0}"#, jsoup),
        (#"age: {in: "next", select: "a[href^=item]", pick: 0}, rank: {in: "row", select: ".rank"}"#, ""),
        (#"vote: {select: ".votelinks a", attribute: "href"}"#, ""),
    ])
    func passes(fields: String, extra: String) throws {
        #expect(try report(fields, extra: extra).verdict == .passed)
    }

    @Test(arguments: [
        #"score: {in: "row", select: ".score"}"#, #"title: {in: "next", select: ".titleline > a"}"#,
        #"title: {select: ".titleline a", pick: "last"}"#,
        #"score: {select: ".score", pattern: "(\\d+) points", default: 0}"#,
        #"commentCount: {select: "a.comments"}"#,
    ])
    func fails(fields: String) throws {
        #expect(try report(fields).verdict == .failed)
    }

    @Test func textNodesCanBeJoined() throws {
        let fields = #"text: {select: ".commtext ::text", pick: "all"}"#
        #expect(try report(fields, in: "comments", row: ".comtr", on: sample("item-ask")).verdict == .passed)
    }

    @Test(arguments: [
        ("%Y-%m-%dT%H:%M:%S", "2024-08-01", Verdict.passed), ("%Y-%m-%dT%H:%M:%S", "2024-11-01", .failed),
        ("yyyy-MM-dd'T'HH:mm:ss", "2024-10-01", .failed), ("yyyy-MM-dd'T'HH:mm:ss.SSSSSSZ", "2024-10-01", .passed),
        ("2006-01-02T15:04:05", "2026-11-10", .passed), ("2006-01-02T15:04:05Z07:00", "2024-11-01", .failed),
        ("%FT%T %s", "2024-11-01", .passed), ("iso8601", "2024-10-01", .passed), ("unix", "2024-11-01", .failed),
        ("%Y-%d-%mT%H:%M:%S", "2024-08-01", .failed),
    ])
    func aTimeMustHaveTheFormatThatTheCodeParses(format: String, day: String, verdict: Verdict) throws {
        let page = SampleSite.samples[0].html(in: try #require(Markup(day: day)))
        #expect(
            try report(#"time: {select: ".age", attribute: "title", format: "\#(format)"}"#, on: page).verdict
                == verdict)
    }

    @Test(arguments: [
        (#"title: {format: "unix"}"#, "only a time has a format"), (#"time: {format: "%Y-%m-%d"}"#, "to the second"),
        (#"url: {attribute: "abs:href"}"#, "jsoup"), (#"url: {pick: "middle"}"#, "first, last"),
        (#"url: {select: "a:containsOwn(x)"}"#, "jsoup"),
    ])
    func aSlipInTheConfigIsNamed(fields: String, message: String) {
        #expect(refusal { try report(fields) }.contains(message))
    }

    @Test(arguments: [("", Verdict.failed), (#""skips": ["job"],"#, .passed), (#""subset": true,"#, .passed)])
    func leavingOutJobsMustBeDeclared(extra: String, verdict: Verdict) throws {
        #expect(try report("id: {attribute: 'id'}", row: "tr.athing:has(.votelinks)", extra: extra).verdict == verdict)
    }

    @Test func aSubsetMustKeepSomeRows() throws {
        #expect(try report("", row: "tr.story", extra: #""subset": true,"#).verdict == .failed)
    }

    @Test func aScraperIsNotHeldToOtherRoutes() {
        #expect(refusal { try report("", extra: #""routes": ["newest"],"#) }.contains("nothing to check"))
    }

    @Test(arguments: [
        ("stories", ".fatitem", "text: {select: '.toptext'}", "item-ask"),
        ("stories", "tr.athing", "text: {select: '.toptext'}", "item-ask"),
        (
            "pollOptions", ".fatitem table tr.athing", "text: {select: '.comment'}, score: {select: '.score'}",
            "item-poll"
        ),
        ("page", "body", "nextPage: {select: 'a.morelink', attribute: 'href'}", "news"),
        ("page", "body", "signedInAs: {select: '#me'}", "newest"),
        ("commentForm", "form[action=comment]", "hmac: {select: '[name=hmac]', attribute: 'value'}", "item-story"),
    ])
    func theFieldsThatAppsUseAreCompared(section: String, row: String, fields: String, page: String) throws {
        #expect(try report(fields, in: section, row: row, on: sample(page)).verdict == .passed)
        #expect(
            try report(fields.changing("select: '", to: "select: 'u "), in: section, row: row, on: sample(page)).verdict
                == .failed)
    }

    @Test func noFindingShowsAToken() throws {
        let page = sample("item-story").changing("scrubbed", to: "5ecre75ecre7")
        let wrong = try report(
            "hmac: {select: '[name=goto]', attribute: 'value'}", in: "commentForm", row: "form[action=comment]",
            on: page)
        #expect(wrong.verdict == .failed)
        #expect(try !JSON.text(wrong).contains("5ecre7"))
    }

    @Test(arguments: [
        (".hnuser::text", #"a[href^="user?id="] ::text"#),
        (
            "following-sibling::tr[1]//a[@class='hnuser']/text()",
            #"following-sibling::tr[1]//a[starts-with(@href, "user?id=")]//text()"#
        ),
    ])
    func aRepairComesInTheUsersDialect(selector: String, repair: String) throws {
        #expect(try report(#"author: {select: "\#(selector)"}"#).findings.first?.suggestion == repair)
    }

    @Test(arguments: [
        ("HTTP://Example.COM:80", "http://example.com/", true), ("https://a.io/b/../c d", "https://a.io/c%20d", true),
        ("https://a.io/%c3%a9", "https://a.io/é", true),
        ("https://xn--bcher-kva.example/", "https://bücher.example", true),
        ("?p=2", "https://news.ycombinator.com/best?p=2", true), ("https://a.io/b%2Fc", "https://a.io/b/c", false),
        ("https://a.io/B", "https://a.io/b", false), ("http://a.io/", "https://a.io/", false),
        ("https://a.io/b/", "https://a.io/b", false), ("https://a.io/?a=1&amp;b", "https://a.io/?a=1&b", false),
    ])
    func addressesAreEqualAsInABrowser(read: String, expected: String, isSame: Bool) {
        #expect(NormalizedURL.isSame(read, expected) == isSame)
    }
}

import Checks
import Findings
import HNCSupport
import HNModel
import HNParser
import Testing

@testable import HNCContracts
@testable import TestHelpers

/// A `reading` that a user has written.
struct ProjectReadingTests {
    static let score = #"{stories: {fields: {score: {select: '.score', pattern: '(\\d+) pts'}}}}"#

    func read(_ html: String, by reading: String) throws -> Page {
        try ParsedPage(html.bytes, reading: projectReading(reading).rules).page
    }

    @Test func aRuleReadsTheNewPageAndLeavesTheOldAlone() throws {
        let truth = try PageParser.parse(sample("news"))
        #expect(try PageParser.parse(FutureChange.points(sample("news"))).stories[0].score == nil)
        #expect(try read(FutureChange.points(sample("news")), by: Self.score) == truth)
        #expect(try read(sample("news"), by: Self.score) == truth)
    }

    @Test(arguments: Field.all.filter { $0.form != .itemID }) func everyFieldCanBeOverridden(field: Field) throws {
        let pages: [Item.Kind: String] = [.pollOption: "item-poll", .user: "user", .page: "news"]
        let name = field.name == "rank" ? "news" : pages[field.owner] ?? "item-ask"
        let rule = field.form == .time ? "{select: 'q', default: '2020-01-01T00:00:07'}" : "{select: 'q', default: 7}"
        let reading = try projectReading("{}").setting(.field(field), to: JSON(parsing: rule.utf8))
        let item = try #require(
            try ParsedPage(sample(name).bytes, reading: reading.rules).page.items(field.owner).first)
        #expect(field.value(in: item)?.plain.hasSuffix("7") == true)
        #expect(
            field.value(in: item)
                != (try PageParser.parse(sample(name)).items(field.owner).first.flatMap(field.value(in:))))
    }

    @Test(arguments: [
        ("{stories: {fields: {score: {select: 'a['}}}}", "reading.stories.fields.score.select: "),
        ("{stories: {fields: {score: {pattern: '('}}}}", "reading.stories.fields.score.pattern: "),
        ("{stories: {fields: {points: null}}}", #"reading.stories.fields: unknown key "points""#),
        ("{story: {}}", #"reading: unknown key "story""#), ("[]", "reading must be an object"),
        ("{comments: {fields: {id: null}}}", "reading.comments.fields.id: a row is known by it"),
        ("{comments: {fields: {time: {zone: '-08:00'}}}}", #"reading.comments.fields.time.zone: it needs a "format""#),
        (
            "{comments: {fields: {depth: {levels: [4, 4]}}}}",
            "reading.comments.fields.depth.levels: expected two rising"
        ),
        ("{user: {fields: {karma: {zero: 'none'}}}}", "reading.user.fields.karma.zero: only a comment count"),
    ])
    func aWrongOneIsRefusedWithItsPlace(reading: String, message: String) {
        #expect(refusal { try checker("{reading: \(reading)}") }.hasPrefix(message))
    }

    @Test func aRuleThatMissesIsNamed() throws {
        let further = sample("news").changing(#" points?<"#, to: " votes<")
        let report = try check(further, only: .invariants, config: "{reading: \(Self.score)}")
        #expect(report.verdict == .failed)
        #expect(
            report.messages(of: "rows.unreadable").first?.contains("reading.stories.fields.score finds none") == true)
        #expect(report.messages(of: "reading.wrong").count == 1)
    }

    @Test func aRowSelectorMayNotDropAUsersPost() throws {
        let page = try read(sample("news"), by: #"{stories: {row: '.athing:not([id$="1002"])'}}"#)
        #expect(page.problems.map(\.id) == [60_001_002])
    }

    @Test(arguments: [(#"(\\d) pts"#, Verdict.failed), (#"(\\d+) pts"#, .passed)])
    func aRuleForACountIsHeldToTheAPI(pattern: String, verdict: Verdict) throws {
        let reading = try projectReading("{stories: {fields: {score: {select: '.score', pattern: '\(pattern)'}}}}")
        let page = try FutureChange.points.keptPages(["news"], reading: reading)[0]
        let checks = try PageChecker([.invariants], scrapers: [], profile: .builtIn(), reading: reading).checks(
            of: page)
        #expect(Report(checks, summary: "").verdict == verdict)
    }

    @Test func aNullFieldIsNamedAndBlamesNobody() throws {
        let scraper = selectors(
            "stories", row: "tr.athing", "score: {select: '.gone'}, title: {select: '.titleline > a'}")
        let config = "{reading: {stories: {fields: {score: null}}}, " + scraper.dropFirst()
        let page = FutureChange.points(sample("news"))
        let report = try check(page, only: .invariants, .scrapers, config: config)
        #expect(report.verdict == .passed, "\(report)")
        #expect(
            report.findings.map(\.message) == [
                #""score" of stories is not judged, since reading.stories.fields.score is null"#
            ])
        #expect(
            try read(sample("news"), by: "{stories: {fields: {score: null}}}").stories.allSatisfy { $0.score == nil })
    }

    @Test func aNullFieldOfStoriesIsStillJudgedOnComments() throws {
        let page = sample("item-story").changing(#"title="2026-[^"]*""#, to: #"title="2026-11-10T08:00:00""#)
        let report = try check(page, only: .invariants, config: "{reading: {stories: {fields: {time: null}}}}")
        #expect(report.messages(of: "fields.constant").count == 1)
    }

    @Test(arguments: ["user", "item-story", "item-poll", "item-comment", "threads", "news"])
    func aLooseRowSelectorMakesNoStoriesOfOtherRows(name: String) throws {
        #expect(try read(sample(name), by: "{stories: {row: 'tr.athing'}}") == PageParser.parse(sample(name)))
    }

    @Test func aPartialListIsNotShortButAnEmptyThreadStillIs() throws {
        var page = try PageParser.parse(sample("item-story"))
        var unjudged = Unjudged()
        unjudged.partialLists = [.comment]
        page.comments = Array(page.comments.prefix(1))
        #expect(Invariants().findings(in: page, file: "").map(\.rule) == ["page.short"])
        #expect(Invariants(unjudged: unjudged).findings(in: page, file: "").isEmpty)
        page.comments = []
        #expect(Invariants(unjudged: unjudged).findings(in: page, file: "").map(\.rule) == ["page.short"])
    }

    @Test(arguments: [("pts", "reading.wrong", Verdict.failed), ("point", "reading.unneeded", .passed)])
    func eachRuleMustBeOfUseOnTheFixtures(unit: String, rule: String, verdict: Verdict) async throws {
        let sandbox = try await Sandbox.recording("news")
        try sandbox.write("hncontract.json", "{reading: \(Self.score.replacing("pts", with: unit))}")
        let report = try Checker(configFile: sandbox["hncontract.json"]).checkFixtures()
        #expect(report.findings.map(\.rule) == [rule] && report.verdict == verdict)
    }
}

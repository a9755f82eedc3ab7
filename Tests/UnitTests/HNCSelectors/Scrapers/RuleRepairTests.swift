import HNCSupport
import Testing

@testable import TestHelpers

/// Repairs for which another selector is not enough.
struct RuleRepairTests {
    struct Case: CustomStringConvertible {
        let change: FutureChange
        var page = "news"
        let field: String
        let rule: String
        var reading = "{}"
        /// A part of the rule that should be suggested.
        let expected: String

        var description: String { change.description }

        func config(_ rule: String) -> String {
            let (section, row) = field == "depth" ? ("comments", ".comtr") : ("stories", ".submission")
            return "{reading: \(reading), " + selectors(section, row: row, "\(field): \(rule)").dropFirst()
        }
    }

    static let cases = [
        Case(
            change: FutureChange("moved id", [#"(<tr class="athing[^"]*") id="#: "$1 data-id="]), page: "item-story",
            field: "id", rule: "{attribute: 'id'}", expected: #"{ "attribute": "data-id" }"#),
        Case(
            change: .replies, field: "commentCount",
            rule: #"{select: '.subline > a:last-child', pattern: '(\\d+) comment'}"#,
            reading:
                "{stories: {fields: {commentCount: {select: '.subline > a:last-child', pattern: '.* repl', zero: 'no replies'}}}}",
            expected: #"repl", "zero": "no replies" }"#),
        Case(
            change: FutureChange(
                "time element",
                [#"<span class="age" title="([^"]*)">(.*?)</span>"#: #"<time class="age" datetime="$1Z">$2</time>"#]),
            field: "time", rule: "{select: 'span.age', attribute: 'title', format: 'iso8601'}",
            expected: #"{ "select": ".age", "attribute": "datetime", "format": "iso8601" }"#),
        Case(
            change: .redirect, field: "url", rule: "{select: '.titleline > a', attribute: 'href', as: 'url'}",
            reading: "{stories: {fields: {url: {select: '.titleline > a', attribute: 'href', pattern: 'url=(.*)'}}}}",
            expected: #""pattern": "^(?:out\\?url=)?(.*?)$", "as": "url" }"#),
        Case(
            change: FutureChange("no spacer", [FutureChange.indent: #"<td class="ind" indent="$1">"#]),
            page: "item-story",
            field: "depth", rule: "{select: '.ind img', attribute: 'width'}",
            expected: #"{ "select": ".ind", "attribute": "indent" }"#),
    ]

    @Test(arguments: cases) func theSuggestedRuleIsPlainAndPasses(_ test: Case) throws {
        let page = test.change(sample(test.page))
        let report = try check(page, only: .scrapers, config: test.config(test.rule))
        let suggestion = try #require(report.findings.first(where: \.isError)?.suggestion, "\(report)")
        #expect(suggestion.hasSuffix(test.expected))
        #expect(try check(page, only: .scrapers, config: test.config(suggestion)).verdict == .passed)
    }
}

import Findings
import Foundation
import HNCReporting
import HNCSupport
import HTMLDocument
import Testing

@testable import TestHelpers

struct ReportingTests {
    static let hostile = "@team #12 <script>x</script> [a](https://a.example) ``` 100%\n::error::x ##[error]\u{1B}[2J"

    static var report: Report {
        let finding = Finding(
            .driftLost, .error, file: "::a,b.html", line: 2, hostile, details: [.init("now", hostile)],
            diff: "--- a\n+++ b\n@@ -1 +1 @@\n ::stop-commands::x\n-old <b>\n+new\n ```")
        var report = Report(
            [Check("drift <a>", [finding]), Check("fine"), .inconclusive("fetch", rule: .live, file: nil, "away")],
            summary: "Checked.")
        report.measurements = [Gauge("parse", value: 0.65, unit: "×", limit: 1.3, spread: 0.04)]
        report.events = [DatedEvent(label: "2024", position: 0.5, severity: .error, text: hostile)]
        report.graph = Graph(
            nodes: ["A\"<", "B"],
            edges: [.init(from: 0, to: 1, isViolation: true), .init(from: 1, to: 0, isViolation: false)])
        return report
    }

    func lines(_ format: Format) throws -> [String] { try format.render(Self.report).components(separatedBy: "\n") }

    @Test(arguments: [Format.text, .markdown])
    func noLineIsAWorkflowCommandOrAnEscapeSequence(format: Format) throws {
        #expect(
            try !lines(format).contains {
                $0.trimmingCharacters(in: .whitespaces).hasPrefix("::") || $0.contains("##[") || $0.contains("\u{1B}")
            })
    }

    @Test func textHasBarsAndColourOnlyOnRequest() throws {
        #expect(try lines(.text).contains { $0.hasSuffix("0.65×     4%      █████░░░░░ 50%") })
        var style = TextStyle()
        style.isInColour = true
        #expect(try Format.text.render(Self.report, style: style).contains("\u{1B}[31m"))
    }

    @Test func annotationsAreEscaped() throws {
        let commands = try lines(.github).filter { $0.hasPrefix("::") }
        #expect(commands.count == 2)
        #expect(commands[0].hasPrefix("::error file=%3A%3Aa%2Cb.html,line=2,title=drift.lost::"))
        #expect(commands[0].contains("100%25"))
    }

    @Test func markdownHasNoMentionLinkOrBrokenFence() throws {
        let prose = try #require(lines(.markdown).first { $0.hasPrefix("**error**") })
        #expect(!["@team", "#12", "<script", "[a]", "https://", "```"].contains(where: prose.contains))
        #expect(try lines(.markdown).count { $0.hasPrefix("````") } == 4)
    }

    @Test func markdownStaysInsideGitHubsLimit() {
        let long = Report(
            [Check("many", (0..<2000).map { Finding(.architecture("rule"), .error, "finding \($0) " + Self.hostile) })],
            summary: "")
        let text = MarkdownReport.render(long, limit: MarkdownReport.commentLimit)
        #expect(text.utf8.count <= 65_536)
        #expect(text.hasSuffix("did not fit here.\n"))
        #expect(MarkdownReport.fitted(text, to: 5000).utf8.count <= 5000)
    }

    @Test func htmlLoadsNothingAndKeepsTextAsText() throws {
        let document = try Document(Format.html.render(Self.report).bytes)
        #expect(try document.select(CSSSelector("script, link, img, [src], [href]")).isEmpty)
        #expect(try document.select(CSSSelector("td.old, td.new")).map(\.text) == ["old <b>", "new"])
        #expect(try document.select(CSSSelector("svg circle, svg path.error, .gauge i")).count == 3)
    }

    @Test func junitCountsFailuresAndErrors() throws {
        let text = try Format.junit.render(Self.report)
        #expect(text.contains(#"<testsuite name="hncontract" tests="3" failures="1" errors="1">"#))
        #expect(text.contains("drift &lt;a&gt;"))
        #expect(!text.contains("<script"))
        #expect(!text.contains("\u{1B}"))
    }

    @Test func jsonAndSARIFKeepTheirKeys() throws {
        let json = try JSON(parsing: Format.json.render(Self.report).utf8, strict: true)
        #expect(json["version"] == JSON(1))
        #expect(json["verdict"] == "failed")
        #expect(json["checks"]?.array?[1] == ["name": "fine", "verdict": "passed"])
        #expect(["file", "line", "suggestion"].map { json["findings"]?.array?[1][$0] } == [.null, .null, .null])
        let result = try JSON(parsing: Format.sarif.render(Self.report).utf8)["runs"]?.array?[0]["results"]?.array?[0]
        #expect(result?["ruleId"] == "drift.lost")
        #expect(result?["locations"]?.array?[0]["physicalLocation"]?["region"]?["startLine"] == JSON(2))
    }
}

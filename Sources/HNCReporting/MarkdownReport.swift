import Findings
import Foundation
import HNCSupport

package enum MarkdownReport {
    /// GitHub takes 1 MiB in a step summary, and 65,536 characters in an issue or a comment.
    package static let summaryLimit = 1_000_000
    package static let commentLimit = 60_000

    /// At most `limit` bytes. Whole findings are left out, so that no code block is ever cut open.
    package static func render(_ report: Report, limit: Int) -> String {
        var text =
            "## hncontract: \(report.verdict)\n\n\(report.summary.clipped(to: 500).markdownEscaped) \(report.tally).\n"
        if !report.steps.isEmpty { text += "\n\(Report.stepsHeading)\n" + fenced(report.steps, as: "sh") }
        let blocks = report.findingsBySeverity.map(block)
        for (index, block) in blocks.enumerated() {
            guard text.utf8.count + block.utf8.count + 100 <= limit else {
                return text + "\n\(counted(blocks.count - index, "more finding")) did not fit here.\n"
            }
            text += "\n" + block
        }
        for block in report.tables(isVerbose: true).map(table)
        where text.utf8.count + block.utf8.count < limit {
            text += "\n" + block
        }
        return text
    }

    /// A rendered report cut to `limit` bytes, at the start of a finding.
    package static func fitted(_ markdown: String, to limit: Int) -> String {
        guard markdown.utf8.count > limit else { return markdown }
        let head = markdown.clipped(to: limit - 100)
        return head[..<(head.range(of: "\n\n**", options: .backwards)?.lowerBound ?? head.endIndex)]
            + "\n\nThe rest did not fit here.\n"
    }

    private static func block(_ finding: Finding) -> String {
        let place = finding.place.map { " in \($0.markdownEscaped)" } ?? ""
        let message = finding.message.clipped(to: 1000).markdownEscaped
        return "**\(finding.severity)**\(place): \(message) (\(finding.ruleList.clipped(to: 200).markdownEscaped))\n"
            + fenced(finding.detailLines, as: "text") + fenced(finding.diff?.lines ?? [], as: "diff")
    }

    private static func table(_ table: Table) -> String {
        ([table.columns, table.columns.map { _ in "---" }] + table.rows)
            .map { "| " + $0.map(\.markdownEscaped).joined(separator: " | ") + " |\n" }.joined()
    }

    private static func fenced(_ lines: [String], as language: String) -> String {
        guard !lines.isEmpty else { return "" }
        let body = lines.map { $0.printable.clipped(to: 240).loggable }.joined(separator: "\n")
        let longestRun = body.utf8.split { $0 != UInt8(ascii: "`") }.map(\.count).max() ?? 0
        let fence = String(repeating: "`", count: max(3, longestRun + 1))
        return "\n\(fence)\(language)\n\(body)\n\(fence)\n"
    }
}

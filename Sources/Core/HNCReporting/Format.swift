import Findings
import Foundation
import HNCFiles
import HNCText

package enum Format: String, CaseIterable, Sendable {
    case text, json, junit, markdown, github, sarif, html

    /// The format that a file's name suggests.
    package init?(forFile path: String) {
        let endings: [(String, Format)] = [
            (".json", .json), (".xml", .junit), (".md", .markdown), (".sarif", .sarif), (".html", .html),
        ]
        guard let match = endings.first(where: { path.lowercased().hasSuffix($0.0) }) else { return nil }
        self = match.1
    }

    /// True if a text is a report that we wrote, in any format.
    package static func isReport(_ text: String) -> Bool {
        let tally = #"(?m)^(hncontract: .* )?((\d+ (failed|inconclusive|passed)(, )?)+|nothing checked)\.$"#
        let signs = ["## hncontract: ", "<title>hncontract: ", "<testsuite name=\"hncontract\""]
        if let json = try? JSON(parsing: text.utf8, strict: true) {
            let tool = json["runs"]?.array?.first?["tool"]?["driver"]?["name"]
            return tool == "hncontract" || (json["verdict"] != nil && json["checks"] != nil)
        }
        return text.clipped(to: 1000).contains(anyOf: signs)
            || text.lines.suffix(3).joined(separator: "\n").range(of: tally, options: .regularExpression) != nil
    }

    package func render(_ report: Report, inColour: Bool = false) throws -> String {
        switch self {
        case .text: TextReport(inColour: inColour).render(report)
        case .json: try JSON.text(report)
        case .junit: JUnitReport.render(report)
        case .markdown: MarkdownReport.render(report, limit: MarkdownReport.summaryLimit)
        case .github: GitHubReport.render(report)
        case .sarif: try SARIFReport.render(report)
        case .html: HTMLReport.render(report)
        }
    }
}

import Findings
import Foundation
import HNCSupport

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

    /// - Parameter home: Where a format that needs a file puts a finding that has none.
    package func render(_ report: Report, style: TextStyle = TextStyle(), home: String = "hncontract.json") throws
        -> String
    {
        switch self {
        case .text: TextReport(report: report, style: style).text
        case .json: try JSON.text(report)
        case .junit: JUnitReport.render(report)
        case .markdown: MarkdownReport.render(report, limit: MarkdownReport.summaryLimit)
        case .github: GitHubReport.render(report, isVerbose: style.isVerbose)
        case .sarif: try SARIFReport.render(report, home: home)
        case .html: HTMLReport.render(report)
        }
    }
}

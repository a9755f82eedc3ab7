import Findings
import HNCSupport

/// What failed comes first, and what was checked and the verdict last.
struct TextReport {
    let report: Report
    let style: TextStyle

    var text: String {
        let isBrief = report.isOverview && !style.isVerbose
        return Self.lines(of: isBrief ? BriefReport(self).paragraphs : paragraphs).joined(separator: "\n") + "\n"
    }

    /// With a blank line between the paragraphs.
    static func lines(of paragraphs: [[String]]) -> [String] {
        Array(paragraphs.filter { !$0.isEmpty }.joined(separator: [""]))
    }

    private var paragraphs: [[String]] {
        let findings = report.findingsToRead.map { FindingText(finding: $0, style: style).lines }
        let tables = report.tables(isVerbose: style.isVerbose).map(lines(of:))
        return findings + [steps] + tables + [closing(), prose(report.advice)]
    }

    func lines(of table: Table?) -> [String] { table?.textLines(style.wrapping).map(\.loggable) ?? [] }

    /// What was checked and compared, any `remark`, and the tally.
    func closing(remark: String? = nil) -> [String] {
        let compared = report.comparedValues.map { $0 + (style.isVerbose ? "." : " (--verbose lists them).") }
        let tally = prose(report.tally + ".").map { style.paint($0, Colour(report.verdict)) }
        return [report.summary.trimmed, compared, remark].flatMap(prose) + tally
    }

    private var steps: [String] {
        guard !report.steps.isEmpty else { return [] }
        let lines = report.steps.flatMap {
            style.wrapping.lines(ofCommand: $0.printable, lead: "    ", indent: "      ")
        }
        return [Report.stepsHeading] + lines.map(\.loggable)
    }

    private func prose(_ text: String?) -> [String] {
        guard let text, !text.isEmpty else { return [] }
        return style.wrapping.lines(of: text.printable).map(\.loggable)
    }
}

import Findings
import HNCSupport

/// The text of an overview, which people read after every push. It only counts the notes that ask for nothing, and
/// if it has passed it gives up detail until it fits `passingLineLimit`.
struct BriefReport {
    private static let passingLineLimit = 12

    private let text: TextReport
    private let findingCount: Int
    /// Those that are worth their lines.
    private let findings: [FindingText]
    private var report: Report { text.report }

    init(_ text: TextReport) {
        self.text = text
        let all = text.report.findingsToRead
        findingCount = all.count
        var shown = all.filter(\.asksForAttention)
        if text.report.verdict == .passed { shown = shown.filter(\.qualifiesPass) + shown.filter { !$0.qualifiesPass } }
        findings = shown.map { FindingText(finding: $0, style: text.style) }
    }

    var paragraphs: [[String]] {
        let parts = Table.lines(of: report.table?.shown?.rows ?? [], text.style.wrapping)
        let wholeParts = parts.joined().map(\.loggable)
        let details = findings.map(\.lines)
        let ending = closing(showing: findings.count)
        let whole = details + [text.lines(of: report.gaugeTable), wholeParts, ending]
        guard report.verdict == .passed else { return whole }

        let shortParts = parts.map(firstLine(of:))
        let headsAlone = (0...min(findings.count, Self.passingLineLimit)).reversed().map { count in
            [findings.prefix(count).flatMap(\.head), shortParts + closing(showing: count)]
        }
        let layouts = [whole, details + [wholeParts, ending], details + [shortParts, ending]] + headsAlone
        return layouts.first { TextReport.lines(of: $0).count <= Self.passingLineLimit } ?? layouts[layouts.count - 1]
    }

    /// It ends in "…" if more lines follow.
    private func firstLine(of row: [String]) -> String {
        guard row.count > 1, let width = text.style.wrapping.width else { return row[0].loggable }
        return Wrapping(width: width - 1).lines(of: row[0])[0].loggable + "…"
    }

    private func closing(showing shownCount: Int) -> [String] {
        let warningCount = findings.dropFirst(shownCount).count { $0.finding.severity != .note }
        let hidden = [(warningCount, "warning"), (findingCount - shownCount - warningCount, "note")]
            .filter { count, _ in count > 0 }.map { count, noun in counted(count, "more " + noun) }
        return text.closing(remark: hidden.isEmpty ? nil : "--verbose shows \(hidden.joined(separator: " and ")).")
    }
}

extension Finding {
    /// False for a note that would stand in every run, such as one on what `scan` cannot read.
    fileprivate var asksForAttention: Bool {
        severity != .note || qualifiesPass || details.contains { $0.label == "next" }
    }

    /// A changed snapshot or an unjudged field changes what a pass means, so no warning may take its place.
    fileprivate var qualifiesPass: Bool { id == .snapshotChanged || id == .readingUnjudged }
}

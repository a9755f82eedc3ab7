import Findings
import HNCSupport

struct TextReport {
    let inColour: Bool

    func render(_ report: Report) -> String {
        var blocks = [report.summary.loggable]
        blocks += report.tables.map { $0.textLines.joined(separator: "\n").loggable }
        // A timeline reads in the order of its pages.
        blocks += (report.events.isEmpty ? report.findingsBySeverity : report.findings).map(block)
        if !report.steps.isEmpty {
            blocks.append(
                ([Report.stepsHeading] + report.steps.map { "    \($0.printable)".loggable }).joined(separator: "\n"))
        }
        let colour = [Verdict.passed: 32, .failed: 31][report.verdict] ?? 33
        blocks.append(paint(report.tally + ".", colour))
        if let advice = report.advice { blocks.append(advice) }
        return blocks.joined(separator: "\n\n") + "\n"
    }

    private func block(_ finding: Finding) -> String {
        let colour = [Finding.Severity.error: 31, .warning: 33][finding.severity] ?? 36
        let head: String
        if finding.column != nil, let place = finding.place {
            // The compiler's format, which Xcode and editors turn into a link.
            head = "\(place): \(finding.severity): \(finding.message) [\(finding.ruleList)]"
        } else {
            let mark = [Finding.Severity.error: "✗", .warning: "!"][finding.severity] ?? "·"
            head =
                "\(mark) \(finding.place.map { $0 + "  " } ?? "")\(finding.message)"
                + (finding.id.isShown ? "  [\(finding.rule)]" : "")
        }
        let diff = (finding.diff?.lines ?? []).map { line in
            paint("    │ \(line.printable)".loggable, line.hasPrefix("+") ? 32 : line.hasPrefix("-") ? 31 : 0)
        }
        return ([paint(head.printable.loggable, colour)] + finding.detailLines.map { "    \($0)".loggable } + diff)
            .joined(separator: "\n")
    }

    private func paint(_ text: String, _ code: Int) -> String {
        inColour && code != 0 ? "\u{1B}[\(code)m\(text)\u{1B}[0m" : text
    }
}

extension Report {
    static let stepsHeading = "To adopt the change:"
}

import Findings
import HNCSupport

/// One finding, as lines for a terminal or a log.
struct FindingText {
    private static let indent = "    "
    private static let diffBar = indent + "│ "

    let finding: Finding
    let style: TextStyle

    var lines: [String] { head + finding.shownDetails.flatMap(lines(of:)) + diff }

    /// The place and the message.
    var head: [String] {
        let lines: [String]
        if finding.column != nil, let place = finding.place {
            // The compiler's format, which Xcode and editors turn into a link only if it is one line.
            lines = ["\(place): \(finding.severity): \(finding.message) [\(finding.ruleList)]".printable]
        } else {
            let place = finding.place.map { $0 + "  " } ?? ""
            let rule = finding.id.isShown ? "  [\(finding.rule)]" : ""
            lines = style.wrapping.lines(of: (place + finding.message + rule).printable, lead: mark, indent: "  ")
        }
        return lines.map { style.paint($0.loggable, Colour(finding.severity)) }
    }

    private var mark: String {
        switch finding.severity {
        case .error: "✗ "
        case .warning: "! "
        case .note: "· "
        }
    }

    private func lines(of detail: Finding.Detail) -> [String] {
        let lead = Self.indent + detail.paddedLabel
        let indent = "".padded(to: lead.columns)
        let text = detail.text.printable
        let lines =
            OwnCommand.isLine(text)
            ? style.wrapping.lines(ofCommand: text, lead: lead, indent: indent + "  ")
            : style.wrapping.lines(of: text, lead: lead, indent: indent)
        return lines.map(\.loggable)
    }

    private var diff: [String] {
        (finding.diff?.lines ?? []).flatMap { line in
            let colour = [Character("+"): Colour.green, "-": .red][line.first ?? " "]
            return style.wrapping.lines(of: line.printable, lead: Self.diffBar, indent: Self.diffBar + "    ")
                .map { style.paint($0.loggable, colour) }
        }
    }
}

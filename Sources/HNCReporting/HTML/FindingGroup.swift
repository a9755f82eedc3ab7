import Findings
import HNCSupport

/// The findings that one thing has brought about, such as a lost class with each line and scraper that it breaks.
/// Those without a known reason are grouped by their rule.
struct FindingGroup {
    private let title: String
    private var findings: [Finding]

    /// In the order of their first findings.
    static func all(of findings: [Finding]) -> [FindingGroup] {
        var groups: [FindingGroup] = []
        var positions: [String: Int] = [:]
        for finding in findings {
            let title = finding.reason ?? finding.id.summary
            if let position = positions[title] {
                groups[position].findings.append(finding)
            } else {
                positions[title] = groups.count
                groups.append(FindingGroup(title: title, findings: [finding]))
            }
        }
        return groups
    }

    /// Each alone, for a timeline, where a change that returns is another event.
    static func each(of findings: [Finding]) -> [FindingGroup] { findings.flatMap { all(of: [$0]) } }

    var html: String {
        let count = findings.count > 1 ? " <small>\(findings.count) findings</small>" : ""
        let row = findings.lazy.compactMap(\.changedRow).first.map { row in
            "<details open><summary>A row that shows the change</summary>\(RowDrawing.html(row))</details>"
        }
        return
            "<section><h2>\(title.xmlEscaped)\(count)</h2>\(findings.map(Self.card).joined(separator: "\n"))\(row ?? "")</section>"
    }

    private static func card(_ finding: Finding) -> String {
        let alsoIn = finding.alsoIn.isEmpty ? [] : [Finding.Detail("also in", listed(finding.alsoIn, first: 20))]
        // The reason is the group's title.
        let details = finding.details.filter { $0.text != finding.reason } + alsoIn
        let rows = details.map { "<dt>\($0.label.xmlEscaped)</dt><dd><code>\($0.text.xmlEscaped)</code></dd>" }
        let origin = [finding.place, finding.ruleList].compactMap(\.self).joined(separator: " · ")
        let source = finding.sourceLine.map {
            "<pre class=\"source\"><i>\(finding.line ?? 0)</i>\($0.xmlEscaped)</pre>"
        }
        return """
            <article class="\(finding.severity)"><small><b>\(finding.severity)</b> · \(origin.xmlEscaped)</small>\
            <p>\(finding.message.xmlEscaped)</p>\(source ?? "")\(rows.isEmpty ? "" : "<dl>\(rows.joined())</dl>")\
            \(finding.diff.map(DiffDrawing.html) ?? "")</article>
            """
    }
}

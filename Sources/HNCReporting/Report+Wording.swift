import Findings
import Foundation
import HNCSupport

extension Report {
    static let stepsHeading = "To adopt the change:"

    /// Errors first, each kind in the order found.
    package var findingsBySeverity: [Finding] {
        let groups = Dictionary(grouping: findings, by: \.severity)
        return [Finding.Severity.error, .warning, .note].flatMap { groups[$0] ?? [] }
    }

    /// A timeline reads in the order of its pages.
    var findingsToRead: [Finding] { events.isEmpty ? findingsBySeverity : findings }

    func tables(isVerbose: Bool) -> [Table] {
        [table?.shown, gaugeTable, isVerbose ? comparisonTable : nil].compactMap(\.self)
    }

    var comparisonTable: Table? {
        let rows = comparisons.map { comparison in
            let counts = comparison.counts.map { "\($0.field) \($0.rows)" }
            return [comparison.subject, counts.joined(separator: ", ")]
        }
        return rows.isEmpty ? nil : Table(columns: ["compared", "rows"], rows: rows)
    }

    var gaugeTable: Table? {
        guard !measurements.isEmpty else { return nil }
        var columns = ["workload", "budget", "measured", "spread", "headroom"]
        if measurements.contains(where: { $0.previous != nil }) { columns.append("change") }
        let rows = measurements.map { gauge in
            let cells = [
                gauge.label, gauge.budget, gauge.amount(gauge.value), gauge.spread?.percent, gauge.bar, gauge.change,
            ]
            return cells.prefix(columns.count).map { $0 ?? "–" }
        }
        return Table(columns: columns, rows: rows)
    }
}

extension Verdict {
    package var cell: Table.Cell {
        switch self {
        case .passed: Table.Cell(rawValue)
        case .inconclusive: Table.Cell(rawValue, tone: .doubtful)
        case .failed: Table.Cell(rawValue, tone: .bad)
        }
    }
}

extension Finding {
    var ruleList: String { rules.joined(separator: ", ") }

    var shownDetails: [Detail] { details + (alsoIn.isEmpty ? [] : [Detail("also in", listed(alsoIn))]) }

    /// The details, with their labels in a column.
    var detailLines: [String] { shownDetails.map { $0.paddedLabel + $0.text.printable } }
}

extension Finding.Detail {
    var paddedLabel: String { label.padded(to: 8) + "  " }
}

import Findings
import Foundation
import HNCSupport

extension Report {
    /// "1 failed, 11 passed".
    package var tally: String {
        let parts = [Verdict.failed, .inconclusive, .passed].compactMap { verdict in
            let count = checks.count { $0.verdict == verdict }
            return count > 0 ? "\(count) \(verdict)" : nil
        }
        return parts.isEmpty ? "nothing checked" : parts.joined(separator: ", ")
    }

    /// Errors first, each kind in the order found.
    package var findingsBySeverity: [Finding] {
        let groups = Dictionary(grouping: findings, by: \.severity)
        return [Finding.Severity.error, .warning, .note].flatMap { groups[$0] ?? [] }
    }

    var tables: [Table] { [table?.shown, comparisonTable, gaugeTable].compactMap(\.self) }

    var comparisonTable: Table? {
        let rows = comparisons.map { comparison in
            let counts = comparison.counts.map { "\($0.field) \($0.rows)" }
            return [comparison.subject, counts.joined(separator: ", ")]
        }
        return rows.isEmpty ? nil : Table(columns: ["compared", "rows"], rows: rows)
    }

    private var gaugeTable: Table? {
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
    /// The details, with their labels in a column.
    var ruleList: String { rules.joined(separator: ", ") }

    var detailLines: [String] {
        var all = details
        if !alsoIn.isEmpty { all.append(Detail("also in", listed(alsoIn))) }
        return all.map { "\($0.label.padded(to: 8))  \($0.text.printable)" }
    }
}

extension Table {
    package var textLines: [String] {
        let all = ([columns] + rows).map { $0.map(\.printable) }
        let widths = columns.indices.map { column in all.map { $0[column].count }.max() ?? 0 }
        return all.map { row in
            let padded = zip(row, widths).dropLast().map { text, width in text.padded(to: width + 2) }
            return padded.joined() + (row.last ?? "")
        }
    }
}

import Findings
import Foundation
import HNCSupport

extension Report {
    /// "1 failed, 11 passed".
    package var tally: String {
        [Verdict.failed, .inconclusive, .passed].map { verdict in (verdict, checks.count { $0.verdict == verdict }) }
            .filter { $0.1 > 0 }.map { "\($0.1) \($0.0)" }.joined(separator: ", ")
    }

    /// Errors first, each kind in the order found.
    package var findingsBySeverity: [Finding] {
        let all = findings
        return [Finding.Severity.error, .warning, .note].flatMap { severity in all.filter { $0.severity == severity } }
    }

    var tables: [Table] { [table, gaugeTable].compactMap(\.self) }

    private var gaugeTable: Table? {
        guard !measurements.isEmpty else { return nil }
        let isCompared = measurements.contains { $0.previous != nil }
        let rows = measurements.map { gauge in
            let change = gauge.previous.flatMap {
                $0 > 0 ? String(format: "%+.0f%%", (gauge.value / $0 - 1) * 100) : nil
            }
            let filled = Int((gauge.usage * 10).rounded())
            let bar = String(repeating: "█", count: filled) + String(repeating: "░", count: 10 - filled)
            return [
                gauge.name, gauge.limit.map { (gauge.isMinimum ? "≥ " : "≤ ") + gauge.amount($0) } ?? "–",
                gauge.amount(gauge.value),
                gauge.spread.map { String(format: "%.0f%%", $0 * 100) } ?? "–",
                gauge.headroom.map { "\(bar) " + String(format: "%.0f%%", $0 * 100) } ?? "–",
            ] + (isCompared ? [change ?? "–"] : [])
        }
        return Table(
            columns: ["workload", "budget", "measured", "spread", "headroom"] + (isCompared ? ["change"] : []),
            rows: rows)
    }
}

extension Verdict {
    var cell: Table.Cell {
        switch self {
        case .passed: Table.Cell(rawValue)
        case .inconclusive: Table.Cell(rawValue, tone: .doubtful)
        case .failed: Table.Cell(rawValue, tone: .bad)
        }
    }
}

extension Gauge {
    /// How full the bar is, from 0 to 1.
    var usage: Double { min(max(isMinimum ? value / 100 : 1 - (headroom ?? 1), 0), 1) }

    func amount(_ value: Double) -> String {
        (value < 0.1 ? String(format: "%.2g", value) : value.plain) + (unit.first?.isLetter == true ? " " : "") + unit
    }
}

extension Finding {
    /// `file:line:column`, as far as it is known.
    package var place: String? {
        file.map { ([$0] + [line, column].compactMap { $0.map(String.init) }).joined(separator: ":") }
    }

    /// The details, with their labels in a column.
    var detailLines: [String] {
        let all = details + (alsoIn.isEmpty ? [] : [Detail("also in", listed(alsoIn))])
        return all.map { "\($0.label.padded(to: 8))  \($0.text.printable)" }
    }
}

extension Table {
    var textLines: [String] {
        let all = ([columns] + rows).map { $0.map(\.printable) }
        let widths = columns.indices.map { column in all.map { $0[column].count }.max() ?? 0 }
        return all.map { row in zip(row, widths).dropLast().map { $0.padded(to: $1 + 2) }.joined() + (row.last ?? "") }
    }
}

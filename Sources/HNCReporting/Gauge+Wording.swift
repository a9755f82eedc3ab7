import Findings
import Foundation

extension Gauge {
    private static let barWidth = 10

    /// How full the bar is, from 0 to 1.
    var usage: Double {
        let share = isMinimum ? value / 100 : 1 - (headroom ?? 1)
        return min(max(share, 0), 1)
    }

    func amount(_ value: Double) -> String {
        let number = value < 0.1 ? String(format: "%.2g", value) : value.plain
        return unit.first?.isLetter == true ? "\(number) \(unit)" : number + unit
    }

    var label: String { name + (rows.map { " (\($0) rows)" } ?? "") }

    var budget: String? {
        guard let limit else { return nil }
        return "\(isMinimum ? "≥" : "≤") \(amount(limit))"
    }

    /// The usage as a bar, and the headroom in figures.
    var bar: String? {
        guard let headroom else { return nil }
        let filled = Int((usage * Double(Self.barWidth)).rounded())
        let bar = String(repeating: "█", count: filled) + String(repeating: "░", count: Self.barWidth - filled)
        return "\(bar) \(headroom.percent)"
    }

    var change: String? {
        guard let previous, previous > 0 else { return nil }
        return String(format: "%+.0f%%", (value / previous - 1) * 100)
    }
}

extension Double {
    var percent: String { String(format: "%.0f%%", self * 100) }
}

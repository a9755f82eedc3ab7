import Findings
import HNCSupport

/// Words what a page no longer becomes.
struct ScriptLoss {
    private static let shownLength = 120

    let rule: RuleID
    /// Such as "no longer sets style in 30 rows".
    let summary: String
    /// A value before and now.
    private(set) var values: [Finding.Detail] = []

    /// Nil if it becomes what it did.
    init?(in change: ScriptChange) {
        let missing = change.before.edits.filter { change.symptoms.contains(.missingEdit($0)) }
        let loss = change.losses.first { $0.form == .otherValues } ?? change.losses.first
        if let loss, !loss.now.isEmpty || (missing.isEmpty && !loss.before.isEmpty) {
            values = [Finding.Detail("before", Self.shown(loss.before)), Finding.Detail("now", Self.shown(loss.now))]
        }
        if !missing.isEmpty {
            rule = .runLost
            summary =
                "no longer \(listed(Set(missing.map(\.kind)).sorted(), first: 3))\(Self.place(missing.map(\.row)))"
        } else if change.symptoms.contains(.nonsense) {
            rule = .runWrong
            summary = Trace.Edit.nonsense
        } else if let loss {
            rule = loss.form == .fewer ? .runLost : .runWrong
            summary = Self.deed(of: loss) + Self.place(loss.rows)
        } else {
            return nil
        }
    }

    private static func deed(of loss: ValueComparison.Loss) -> String {
        switch loss.form {
        case .otherValues where loss.deed == ValueComparison.reading: "no longer reads a value of the page"
        case .otherValues: "\(loss.deed) with other values"
        case .fewer: "\(loss.deed) less often"
        case .more: "now also \(loss.deed)"
        }
    }

    private static func place(_ rows: [String]) -> String {
        let count = Set(rows).subtracting([""]).count
        return count == 0 ? "" : " in \(counted(count, "row"))"
    }

    private static func shown(_ values: [String]) -> String {
        guard !values.isEmpty else { return "nothing" }
        let text = Secrets.masking(quote: values.prefix(3).joined(separator: ", "))
        return text.split(whereSeparator: \.isWhitespace).joined(separator: " ").clipped(to: shownLength)
    }
}

import Findings
import HNMarkup
import HNParser

extension Report {
    /// Gives each finding that a change of the history has caused a sample row from before and after that change.
    package var withRowsOfHistory: Report {
        let reasons = Set(findings.map(\.reason))
        var rows: [String?: ChangedRow] = [:]
        for (position, change) in MarkupChange.history.enumerated() where reasons.contains(change.datedSummary) {
            rows[change.datedSummary] = ChangedRow(byChangeAt: position)
        }
        return changingFindings { $0.changedRow = $0.changedRow ?? rows[$0.reason] }
    }
}

extension ChangedRow {
    /// Nil for a change outside the rows.
    fileprivate init?(byChangeAt position: Int) {
        let versions = Markup.current.versions
        guard let oldPages = try? versions[position].samplePages(),
            let newPages = try? versions[position + 1].samplePages()
        else { return nil }
        let pairs = zip(oldPages, newPages).flatMap { old, new in
            zip(old.rows, new.rows).map { (ExampleRow($0, in: old.document), ExampleRow($1, in: new.document)) }
        }
        guard let (before, now) = pairs.first(where: { $0.distance(to: $1) > 0 }) else { return nil }
        self.init(before: before.pieces(beside: now), now: now.pieces(beside: before))
        day = MarkupChange.history[position].day
    }
}

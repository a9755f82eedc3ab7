import HNCContracts
import HNCSupport
import HNParser
import HTMLDocument

/// Reading the fields of the rows that were found.
extension SelectorRun {
    /// - Parameter matches: Those of each found row.
    func column(of rule: FieldRule, matching matches: [[Match]]) throws -> Reading.Column {
        let values = try zip(found, matches).map { row, picked in
            row.reference.hasPlace(for: rule.field) ? try value(of: rule, from: picked, in: row.reference) : nil
        }
        var column = Reading.Column(rule.field, values: values)
        let findsSome = zip(found, matches).contains { row, picked in
            !picked.isEmpty && row.reference.value(of: rule.field) != nil
        }
        // Code that has a default does not notice a miss.
        column.isLoud = !findsSome && rule.fallback == nil
        return column
    }

    /// Whether a whole rule reads its field right. Nil if the page cannot tell.
    func works(with rule: FieldRule) -> Bool? {
        guard !rows(with: rule.field).isEmpty else { return nil }
        guard let column = try? column(of: rule, matching: matches(of: rule, in: found)) else { return false }
        return judge.isRight(column, in: rowReading)
    }

    /// Whether each selector reads the field right. Most match the same as another, and those are read only once.
    func verdicts(on selectors: [any Query], reading field: Field) -> [Bool?] {
        guard var rule = section.rule(for: field), !rows(with: field).isEmpty else { return selectors.map { _ in nil } }
        let judge = judge
        let reading = rowReading
        var known: [(matches: [[Match]], works: Bool)] = []
        return selectors.map { selector in
            rule.selector = selector
            do {
                let matches = try matches(of: rule, in: found)
                if let same = known.first(where: { $0.matches == matches }) { return same.works }
                let works = try judge.isRight(column(of: rule, matching: matches), in: reading)
                known.append((matches, works))
                return works
            } catch {
                return false
            }
        }
    }

    /// What the user's code makes of what the rule matched in one row.
    func value(of rule: FieldRule, from matches: [Match], in entry: ReferencePage.Entry) throws -> ReadValue {
        try rule.value(from: matches, in: entry.row, of: document)
    }

    /// For each row, the matches that count.
    func matches(of rule: FieldRule, in rows: [FoundRow]) throws -> [[Match]] {
        try rule.matches(in: rows.map(\.searched), of: document)
    }
}

import HNCContracts
import HNCSupport
import HNParser
import HTMLDocument

/// The search for a rule that gives a field's true value on every row that has one.
struct RuleSearch {
    /// A rule that is right on every row is right on any, but one row may not show all that it must undo.
    private static let seedCount = 3
    private static let candidateLimit = 300

    let column: TrueColumn

    /// The plainest, and of rules for a count the closest. Nil if none is right.
    var best: JSON? {
        var best: (keys: [String: JSON], error: Int)?
        for keys in candidates {
            guard let rule = try? FieldRule(column.field, keys: keys), let error = column.error(of: rule) else {
                continue
            }
            if error < best?.error ?? .max { best = (keys, error) }
            if error == 0 { break }
        }
        return best.map { .object($0.keys) }
    }

    private var candidates: some Sequence<[String: JSON]> {
        let all = seeds.flatMap { document, cell -> [RuleCandidate] in
            guard let value = cell.truth.example else { return [] }
            return RuleCandidate.all(giving: value, as: column.field, in: cell.row, of: document)
        }
        var seen: Set<String> = []
        let distinct = all.filter { [mayCut] in
            !$0.extraction.isLenient && (mayCut || $0.extraction.keys["pattern"] == nil)
        }.sorted { $0.cost < $1.cost }.map(\.keys).filter {
            seen.insert(JSON.object($0).ruleText).inserted
        }
        return distinct.prefix(Self.candidateLimit).lazy.map(withLabelForZero)
    }

    /// One title that has gained a year is a moderator's doing, and no reason to cut the year off all titles.
    private var mayCut: Bool {
        let misread = column.cells.filter { !$0.truth.allows($0.read) }
        return column.field.part != .title || misread.count > 1 || misread.contains { $0.read == nil }
    }

    /// Rows that are misread now. Large numbers come first, since small ones stand all over a row.
    private var seeds: [(document: Document, cell: TrueColumn.Cell)] {
        let known = column.pages.flatMap { document, cells in
            cells.filter { $0.truth.example != nil }.map { (document: document, cell: $0) }
        }
        let wrong = known.filter { $0.cell.read != $0.cell.truth.example }
        let sorted = wrong.sorted { $0.cell.truth.example?.integer ?? 0 > $1.cell.truth.example?.integer ?? 0 }
        let step = column.field.has(.count) || column.field.form == .depth ? 1 : max(sorted.count / Self.seedCount, 1)
        return stride(from: step - 1, to: sorted.count, by: step).prefix(Self.seedCount).map { sorted[$0] }
    }

    /// HN has words of its own for no comments.
    private func withLabelForZero(_ keys: [String: JSON]) -> [String: JSON] {
        guard column.field.form == .commentCount, let rule = try? FieldRule(column.field, keys: keys) else {
            return keys
        }
        let labels = column.pages.lazy.compactMap { document, cells in
            rule.labelForZero(in: cells.filter { $0.truth.example?.isZero ?? false }.map(\.row), of: document)
        }
        return keys.merging(labels.first.map { ["zero": .string($0)] } ?? [:]) { $1 }
    }
}

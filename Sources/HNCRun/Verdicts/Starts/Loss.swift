import HNCSupport

/// A field that is on fewer rows than it was.
struct Loss: Sendable {
    let field: SoughtField
    let now: Int
    let before: Int
    /// Those that had it and lack it.
    let rows: [String]
}

extension FoundValues {
    /// - Parameters:
    ///   - base: Another run.
    ///   - isCutShort: True if either was stopped, so that only the rows that both reached can be compared.
    ///   - isExcused: Whether a value may be missing.
    /// - Returns: One for each field, in the place that lost most.
    func losses(since base: FoundValues, isCutShort: Bool, isExcused: (Cell) -> Bool) -> [Loss] {
        let all = places(sharedWith: base).flatMap { now, before in
            Self.losses(from: before, to: now, isCutShort: isCutShort, isExcused: isExcused)
        }
        return SoughtField.all.compactMap { field in
            all.filter { $0.field == field }.max { $0.before - $0.now < $1.before - $1.now }
        }
    }

    /// Places with one name are compared with each other. Of the rest, files are pooled, since their names may be random.
    private func places(sharedWith base: FoundValues) -> [(now: Set<Cell>, before: Set<Cell>)] {
        guard hasResults || base.hasResults else { return [(cells, base.cells)] }
        let named = base.results.compactMap { place, before in
            (results[place] ?? (base.publishedPlaces.contains(place) ? [] : nil)).map { (now: $0, before: before) }
        }
        func pool(_ own: FoundValues, without other: FoundValues) -> Set<Cell> {
            Set(
                own.results.filter { place, _ in other.results[place] == nil && !own.publishedPlaces.contains(place) }
                    .values.joined())
        }
        return named + [(pool(self, without: base), pool(base, without: self))]
    }

    private static func losses(from all: Set<Cell>, to now: Set<Cell>, isCutShort: Bool, isExcused: (Cell) -> Bool)
        -> [Loss]
    {
        let before = all.filter { !isExcused($0) }
        let rows = Set(now.map(\.row))
        let knownRows = Set(all.map(\.row))
        // A program may pick its rows by chance, by values that differ, or up to a limit. Then only a large fall is a loss.
        // A row that has moved up in the place of an excused one is no such choice, and nor is an awkward comment.
        let freedPlaces = knownRows.subtracting(before.map(\.row)).subtracting(rows).count
        let newRows = Set(now.filter { $0.field.kind == .story || !isExcused($0) }.map(\.row)).subtracting(knownRows)
        let isAtLimit = rows.count == knownRows.count && rows.subtracting(knownRows).count > freedPlaces
        // Among the few rows of a summary, an awkward one may hold several records at once.
        let isOutdone = knownRows.count < Symptoms.tellingRowCount && now.contains(where: isExcused)
        let picksOtherRows = newRows.count > freedPlaces || isAtLimit || isOutdone
        let due = isCutShort && !rows.isEmpty ? before.filter { rows.contains($0.row) } : before
        return Dictionary(grouping: due, by: \.field).compactMap { field, cells in
            let kept = picksOtherRows ? now.count { $0.field == field } : cells.count(where: now.contains)
            // The rows that a stopped program was busy with lack some values.
            let isLost = picksOtherRows || isCutShort ? !kept.isHalfOrMore(of: cells.count) : kept < cells.count
            guard isLost else { return nil }
            return Loss(
                field: field, now: kept, before: cells.count, rows: cells.filter { !now.contains($0) }.map(\.row))
        }
    }
}

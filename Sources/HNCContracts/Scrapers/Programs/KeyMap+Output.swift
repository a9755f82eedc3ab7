import HNCSupport
import HNParser

extension KeyMap {
    /// The rows in what a program has printed for a page.
    package func output(in printed: JSON, on page: ReferencePage, scope: ScraperScope) -> ScraperOutput {
        let parts = parts(on: page)
        let topPaths = parts.filter { !$0.group.isList }.flatMap(\.paths.values)
        var output = ScraperOutput([])
        for part in parts {
            let items = part.group.items(on: page) ?? []
            let pairing: RowPairing
            var unmapped: Set<String> = []
            if part.group.isList {
                let rows = rows(of: part, in: printed, besides: topPaths)
                pairing = RowPairing(rows, with: items, of: part.group, paths: part.paths, scope: scope)
                unmapped = Self.keys(of: rows, besides: Array(part.paths.values))
            } else {
                // A spider prints even one item as a list.
                let top = printed.array?.first ?? printed
                pairing = RowPairing(single: top, with: items, of: part.group)
                if part.group != .page { unmapped = Self.keys(of: [top], besides: topPaths) }
            }
            output.readings.append(pairing.reading(with: part.paths))
            output.remainder.unmatchedKeys.formUnion(unmapped)
        }
        return output
    }

    private func rows(of part: Part, in printed: JSON, besides topPaths: [JSONPath]) -> [JSON] {
        if let rows, part.group != .pollOptions { return PrintedRows.flattened(rows.value(in: printed)?.array ?? []) }
        return PrintedRows.rows(of: part.group, in: printed, having: Array(part.paths.values), besides: topPaths)
    }

    private static func keys(of rows: [JSON], besides mapped: [JSONPath]) -> Set<String> {
        var printed: Set<JSONPath> = []
        for row in rows { printed.formUnion(JSONPath.leaves(of: row)) }
        // `author` is null on the rows that have no `author.name`.
        return Set(printed.subtracting(mapped).map(\.description)).filter { key in
            !mapped.contains { $0.description.hasPrefix(key + ".") }
        }
    }
}

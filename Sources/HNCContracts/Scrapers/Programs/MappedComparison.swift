import HNCSupport
import HNParser

/// Compares a program's output with the reference by its `KeyMap`. Each declared field must be there.
package struct MappedComparison {
    package private(set) var result = ScraperResult()
    private let page: ReferencePage
    private let scope: ScraperScope
    private var strays: StrayValues

    package init(of output: JSON, by keys: KeyMap, on page: ReferencePage, scope: ScraperScope) {
        self.page = page
        self.scope = scope
        strays = StrayValues(on: page.truth)
        let parts = keys.parts(on: page)
        let topPaths = parts.filter { part in !part.group.isList }.flatMap(\.paths.values)
        for part in parts {
            let items = part.group.items(on: page) ?? []
            guard part.group.isList else {
                // A spider prints even one item as a list.
                let top = output.array?.first ?? output
                compare([top], with: items, pairs: [.init(printed: 0, expected: 0)], by: part)
                if part.group != .page { noteKeys(of: [top], besides: topPaths) }
                continue
            }
            let declared = part.group == .pollOptions ? nil : keys.rows
            let rows =
                declared.map { path in PrintedRows.flattened(path.value(in: output)?.array ?? []) }
                ?? PrintedRows.rows(of: part.group, in: output, having: Array(part.paths.values), besides: topPaths)
            let pairing = RowPairing(rows, with: items, paths: part.paths, scope: scope, in: part.group.rawValue)
            result.faults += pairing.faults
            compare(rows, with: items, pairs: pairing.pairs, by: part)
            noteKeys(of: rows, besides: Array(part.paths.values))
        }
    }

    private mutating func noteKeys(of rows: [JSON], besides mapped: [JSONPath]) {
        var printed: Set<JSONPath> = []
        for row in rows { printed.formUnion(JSONPath.leaves(of: row)) }
        // `author` is null on the rows that have no `author.name`.
        result.unmatchedKeys.formUnion(
            printed.subtracting(mapped).map(\.description).filter { key in
                !mapped.contains { path in path.description.hasPrefix(key + ".") }
            })
    }

    private mutating func compare(_ rows: [JSON], with items: [Item], pairs: [RowPairing.Pair], by part: KeyMap.Part) {
        let list = part.group.rawValue
        let paired = pairs.map { pair in items[pair.expected] }
        result.coverage.append(ScraperResult.Coverage(list: list, name: "rows", rows: pairs.count))
        for field in Field.declarable(of: part.group.owner) {
            guard let path = part.paths[field] else { continue }
            let comparable = pairs.filter { pair in field.value(in: items[pair.expected]) != nil }
            let isDue = field.isDue(on: paired, of: page.truth)
            result.coverage.append(
                ScraperResult.Coverage(list: list, name: field.name, rows: comparable.count, isDue: isDue))
            let read = comparable.map { pair in path.value(in: rows[pair.printed]) }
            let wrong = Fault.field(field, read: read, of: comparable.map { pair in items[pair.expected] })
            let printed = pairs.map { pair in (item: items[pair.expected], value: path.value(in: rows[pair.printed])) }
            for var fault in [wrong].compactMap(\.self) + strays.faults(of: field, printed: printed) {
                if path.description != field.name { fault.key = path.description }
                result.faults.append(fault)
            }
        }
    }
}

extension Fault {
    /// A missing zero counts as wrong only when all else is missing too: encoders leave zeros out.
    package static func field(_ field: Field, read: [JSON?], of items: [Item]) -> Fault? {
        var (wrong, zeros): ([Misreading], [Misreading]) = ([], [])
        for (value, item) in zip(read, items) {
            guard let expected = field.value(in: item), value.map(expected.matches(printed:)) != true else { continue }
            let shown = value?.string.map(expected.contrast(with:))
            let misreading = Misreading(
                item: item, expected: shown?.expected ?? expected.shown,
                read: shown?.read ?? value?.summary)
            let isBlank = value == nil || value == ""
            if isBlank, expected.isZero { zeros.append(misreading) } else { wrong.append(misreading) }
        }
        let isAllWrong = !wrong.isEmpty && wrong.count + zeros.count == items.count
        return Fault.field(field.name, wrong: isAllWrong ? wrong + zeros : wrong, of: items.count)
    }
}

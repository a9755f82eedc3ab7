import HNCSupport
import HNParser

/// The rows that a program printed, paired with the reference's: by id if it prints ids, else by position if it prints
/// them all, and else by another value that tells rows apart.
package struct RowPairing {
    /// Positions in the two lists.
    package struct Pair {
        package let printed: Int
        package let expected: Int

        package init(printed: Int, expected: Int) {
            self.printed = printed
            self.expected = expected
        }
    }

    private static let searchLimit = 10

    /// Without columns.
    private(set) var reading: Reading
    /// The printed row for each of the reading's.
    private(set) var rows: [JSON] = []

    /// - Parameter paths: Where a row has each field.
    init(_ printed: [JSON], with items: [Item], of group: ItemGroup, paths: [Field: JSONPath], scope: ScraperScope) {
        func pairsByValue(of field: Field) -> [Pair] {
            paths[field].map { Self.pairs(of: printed, with: items, by: field, at: $0, others: paths) } ?? []
        }
        reading = Reading(of: group, items: items)
        let unskipped = items.indices.filter { !scope.skips(items[$0]) }
        // A scraper of scores alone has nothing to print for a job.
        reading.due = unskipped.filter { position in
            paths.isEmpty || paths.keys.contains { $0.value(in: items[position]) != nil }
        }
        let inOrder = [Array(items.indices), unskipped, reading.due].first { $0.count == printed.count }

        var pairs: [Pair] = []
        if let (id, path) = paths.first(where: \.key.isID), printed.allSatisfy({ path.value(in: $0) != nil }) {
            pairs = pairsByValue(of: id)
        }
        if pairs.isEmpty, inOrder == nil || scope.isSubset {
            pairs = Field.identifying(of: group.owner).map(pairsByValue).max { $0.count < $1.count } ?? []
        }
        if pairs.isEmpty, let inOrder { pairs = inOrder.enumerated().map(Pair.init) }
        take(pairs, of: printed)
    }

    /// For a group of one item, which needs no pairing.
    init(single row: JSON, with items: [Item], of group: ItemGroup) {
        reading = Reading(of: group, items: items)
        take([Pair(printed: 0, expected: 0)], of: [row])
    }

    /// The reading with a column for each of these fields.
    func reading(with paths: [Field: JSONPath]) -> Reading {
        var whole = reading
        whole.columns = Field.declarable(of: reading.group.owner).compactMap { field in
            guard let path = paths[field] else { return nil }
            var column = Reading.Column(field, values: rows.map { ReadValue(printed: path.value(in: $0)) })
            if path.description != field.name { column.key = path.description }
            return column
        }
        return whole
    }

    /// Each row with a free item that has its value. Two stories may share a title, and then the `others` decide.
    package static func pairs(
        of rows: [JSON], with items: [Item], by field: Field, at path: JSONPath, others: [Field: JSONPath] = [:]
    ) -> [Pair] {
        let values = items.map(field.value(in:))
        var free = Dictionary(grouping: values.indices) { values[$0].map(key(of:)) }
        var misses = 0
        return rows.enumerated().compactMap { printed, row in
            guard let value = path.value(in: row), let text = value.text else { return nil }
            var found = free.index(forKey: key(of: text))
            // Another spelling takes a search, which is given up on a key that is plainly something else.
            if found == nil, misses < searchLimit {
                found = free.firstIndex { _, positions in
                    positions.first.flatMap { values[$0] }?.matches(printed: value) == true
                }
                if found == nil { misses += 1 }
            }
            guard let found else { return nil }
            let rivals = free.values[found].prefix(searchLimit)
            let best = rivals.indices.max { left, right in
                fit(of: row, to: items[rivals[left]], by: others) < fit(of: row, to: items[rivals[right]], by: others)
            }
            return best.map { Pair(printed: printed, expected: free.values[found].remove(at: $0)) }
        }
    }

    private static func fit(of row: JSON, to item: Item, by paths: [Field: JSONPath]) -> Int {
        paths.count { field, path in
            path.value(in: row).flatMap { field.value(in: item)?.matches(printed: $0) } == true
        }
    }

    private static func key(of value: FieldValue) -> String { key(of: value.plain) }

    private static func key(of text: String) -> String {
        String(decoding: text.utf8.filter { $0 > 32 }, as: UTF8.self)
    }

    private mutating func take(_ pairs: [Pair], of printed: [JSON]) {
        rows = pairs.map { printed[$0.printed] }
        reading.rows = pairs.map(\.expected)
        if pairs.isEmpty { reading.anonymousRowCount = min(printed.count, reading.due.count) }
        let paired = Set(pairs.map(\.printed))
        let extras = printed.indices.filter { !paired.contains($0) }.dropFirst(reading.anonymousRowCount)
        reading.extras = extras.first.map { Reading.Extras(count: extras.count, example: printed[$0].summary) }
    }
}

extension Field {
    /// The fields that few rows share, the surest first.
    package static func identifying(of owner: Item.Kind) -> [Field] {
        let fields = declarable(of: owner).filter { $0.has(.identifying) }
        return fields.filter { !$0.has(.derivable) } + fields.filter { $0.has(.derivable) }
    }
}

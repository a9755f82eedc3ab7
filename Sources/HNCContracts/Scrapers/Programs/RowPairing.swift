import HNCSupport
import HNParser

/// The rows that a program printed, paired with the reference's: by id if it prints ids, else by position if it prints
/// them all, and else by another value that tells rows apart.
package struct RowPairing {
    /// Positions in the two lists.
    package struct Pair {
        package let printed: Int
        package let expected: Int

        package init(printed: Int, expected: Int) { (self.printed, self.expected) = (printed, expected) }
    }

    private static let searchLimit = 10

    private(set) var pairs: [Pair] = []
    private(set) var faults: [Fault] = []

    /// - Parameter paths: Where a row has each field.
    init(_ rows: [JSON], with items: [Item], paths: [Field: JSONPath], scope: ScraperScope, in list: String) {
        func pairsByValue(of field: Field) -> [Pair] {
            paths[field].map { Self.pairs(of: rows, with: items, by: field, at: $0, others: paths) } ?? []
        }
        let identifying = items.first.map { Field.identifying(of: $0.kind) } ?? []
        let unskipped = items.indices.filter { position in !scope.skips(items[position]) }
        // A scraper of scores alone has nothing to print for a job.
        let due = unskipped.filter { position in
            paths.isEmpty || paths.keys.contains { field in field.value(in: items[position]) != nil }
        }
        let inOrder = [Array(items.indices), unskipped, due].first { positions in positions.count == rows.count }
        if let (id, path) = paths.first(where: \.key.isID), rows.allSatisfy({ path.value(in: $0) != nil }) {
            pairs = pairsByValue(of: id)
        }
        if pairs.isEmpty, inOrder == nil || scope.isSubset {
            pairs = identifying.map(pairsByValue).max { left, right in left.count < right.count } ?? []
        }
        if pairs.isEmpty, let inOrder { pairs = inOrder.enumerated().map(Pair.init) }

        if pairs.isEmpty, !rows.isEmpty {
            addFault(forUnknown: rows, expecting: due.map { position in items[position] }, in: list)
        } else {
            addFaults(for: rows, items: items, due: due, scope: scope, in: list)
        }
    }

    /// Each row with a free item that has its value. Two stories may share a title, and then the `others` decide.
    package static func pairs(
        of rows: [JSON], with items: [Item], by field: Field, at path: JSONPath, others: [Field: JSONPath] = [:]
    ) -> [Pair] {
        let values = items.map(field.value(in:))
        var free = Dictionary(grouping: values.indices) { position in values[position].map(key(of:)) }
        var misses = 0
        return rows.enumerated().compactMap { printed, row in
            guard let value = path.value(in: row), let text = value.text else { return nil }
            var found = free.index(forKey: key(of: text))
            // Another spelling takes a search, which is given up on a key that is plainly something else.
            if found == nil, misses < searchLimit {
                found = free.firstIndex { _, positions in
                    positions.first.flatMap { position in values[position] }?.matches(printed: value) == true
                }
                if found == nil { misses += 1 }
            }
            guard let found else { return nil }
            let rivals = free.values[found].prefix(searchLimit)
            let best = rivals.indices.max { left, right in
                fit(of: row, to: items[rivals[left]], by: others) < fit(of: row, to: items[rivals[right]], by: others)
            }
            return best.map { best in Pair(printed: printed, expected: free.values[found].remove(at: best)) }
        }
    }

    private static func fit(of row: JSON, to item: Item, by paths: [Field: JSONPath]) -> Int {
        paths.count { field, path in
            path.value(in: row).flatMap { value in field.value(in: item)?.matches(printed: value) } == true
        }
    }

    private static func key(of value: FieldValue) -> String { key(of: value.plain) }

    private static func key(of text: String) -> String {
        String(decoding: text.utf8.filter { byte in byte > 32 }, as: UTF8.self)
    }

    private mutating func addFaults(for rows: [JSON], items: [Item], due: [Int], scope: ScraperScope, in list: String) {
        let order = pairs.map(\.expected)
        if !scope.isSubset, let (early, late) = zip(order, order.dropFirst()).first(where: >) {
            faults.append(
                Fault(
                    kind: .rows, subject: "order of \(list)", message: "lists \"\(list)\" out of page order",
                    example: "the page's row \(early + 1) comes before its row \(late + 1)"))
        }
        let read = Set(order)
        let judged = read.union(due).sorted()
        let kept = Set(judged.indices.filter { index in read.contains(judged[index]) })
        if let dropped = scope.dropped(of: judged.map { position in items[position] }, keeping: kept, in: list) {
            faults.append(dropped)
        }
        let paired = Set(pairs.map(\.printed))
        if let first = rows.indices.first(where: { position in !paired.contains(position) }) {
            faults.append(
                .extra(rows.count - paired.count, in: list, example: rows[first].summary))
        }
    }

    /// With nothing to know rows by, there is no telling which are missing.
    private mutating func addFault(forUnknown rows: [JSON], expecting items: [Item], in list: String) {
        let count = items.count
        if rows.count > count {
            faults.append(.extra(rows.count - count, in: list, example: rows[count].summary))
        } else if var fault = Fault.dropped(Array(items[rows.count...]), of: count, in: list) {
            (fault.example, fault.rows, fault.ids) = (nil, [], Array(rows.count..<count))
            faults.append(fault)
        }
    }
}

extension Field {
    /// The fields that few rows share, the surest first.
    package static func identifying(of owner: Item.Kind) -> [Field] {
        let fields = declarable(of: owner).filter { $0.has(.identifying) }
        return fields.filter { !$0.has(.derivable) } + fields.filter { $0.has(.derivable) }
    }
}

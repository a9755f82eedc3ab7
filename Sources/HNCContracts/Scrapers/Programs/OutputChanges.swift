import HNCSupport

/// How two outputs of a scraper differ, summed up by field: `by: 29 of 30 rows, "" → "ada"`.
struct OutputChanges {
    /// The values of one row, by key path.
    private typealias Row = [String: JSON]

    /// One row's position in each of the two lists.
    private struct Pair {
        let old: Int
        let new: Int
    }

    private static let shownCount = 5

    private var lines: [String] = []

    init(from old: JSON, to new: JSON) { compare(old, new, at: "") }

    /// Nil if they are equal.
    var summary: String? {
        guard !lines.isEmpty else { return nil }
        let rest = lines.count > Self.shownCount ? ["and \(lines.count - Self.shownCount) more"] : []
        return (lines.prefix(Self.shownCount) + rest).joined(separator: "; ")
    }

    private mutating func compare(_ old: JSON?, _ new: JSON?, at place: String) {
        guard old != new else { return }
        if let before = old?.object, let after = new?.object {
            for key in Set(before.keys).union(after.keys).sorted() {
                compare(before[key], after[key], at: Self.joined(place, Secrets.masking(message: key)))
            }
        } else if let before = Self.rows(in: old), let after = Self.rows(in: new) {
            compare(before, after, at: place)
        } else {
            lines.append("\(place.isEmpty ? "output" : place): \(Self.step(from: old, to: new))")
        }
    }

    private mutating func compare(_ old: [Row], _ new: [Row], at place: String) {
        let list = place.isEmpty ? "rows" : place
        let pairs = Self.pairs(of: old, with: new)
        let countBefore = lines.count
        if pairs.count < old.count { lines.append("\(list): \(old.count - pairs.count) of \(old.count) are gone") }
        if pairs.count < new.count { lines.append("\(list): \(new.count - pairs.count) of \(new.count) are new") }
        if pairs.map(\.new) != pairs.map(\.new).sorted() { lines.append("\(list): in another order") }
        for key in Set((old + new).flatMap(\.keys)).sorted() {
            let changed = pairs.filter { old[$0.old][key] != new[$0.new][key] }
            guard let first = changed.first else { continue }
            let before = old[first.old][key]
            let after = new[first.new][key]
            let areAlike = changed.allSatisfy { old[$0.old][key] == before && new[$0.new][key] == after }
            let extent = "\(changed.count) of \(counted(pairs.count, "row"))"
            let example = Self.step(from: before, to: after) + (areAlike ? "" : " and the like")
            lines.append("\(Self.joined(place, Secrets.masking(message: key))): \(extent), \(example)")
        }
        if lines.count == countBefore { lines.append("\(list): nested in another way") }
    }

    /// Nil unless it is a list of objects. Replies count as rows.
    private static func rows(in json: JSON?) -> [Row]? {
        guard let list = json?.array, list.allSatisfy({ $0.members != nil }) else { return nil }
        return PrintedRows.flattened(list).map { values(of: $0, at: "") }
    }

    private static func values(of json: JSON, at place: String) -> Row {
        guard let members = json.object else { return [place: json] }
        var row: Row = [:]
        for (key, value) in members where value != [] && !PrintedRows.areReplies(value, of: json) {
            row.merge(values(of: value, at: joined(place, key))) { first, _ in first }
        }
        return row
    }

    /// By the key that tells the most rows apart, so that one lost row does not seem to change all below it.
    private static func pairs(of old: [Row], with new: [Row]) -> [Pair] {
        // A key that only counts the rows would pair them as their positions do.
        let keys = Set(old.flatMap(\.keys)).sorted().filter { key in !isCounter(old.map { $0[key] }) }
        let best = keys.map { pairs(of: old, with: new, by: $0) }.max { $0.count < $1.count } ?? []
        let areInPlace = old.count == new.count && best.allSatisfy { $0.old == $0.new }
        guard areInPlace || best.isEmpty else { return best }
        return zip(old.indices, new.indices).map(Pair.init)
    }

    /// The rows whose value for this key no other row of their list has.
    private static func pairs(of old: [Row], with new: [Row], by key: String) -> [Pair] {
        func positions(in rows: [Row]) -> [String?: [Int]] {
            Dictionary(grouping: rows.indices) { rows[$0][key]?.text }
        }
        let later = positions(in: new)
        let pairs = positions(in: old).compactMap { value, before -> Pair? in
            guard value != nil, before.count == 1, let after = later[value], after.count == 1 else { return nil }
            return Pair(old: before[0], new: after[0])
        }
        return pairs.sorted { $0.old < $1.old }
    }

    private static func isCounter(_ values: [JSON?]) -> Bool {
        [0, 1].contains { start in values.indices.allSatisfy { values[$0]?.integer == start + $0 } }
    }

    private static func step(from old: JSON?, to new: JSON?) -> String {
        guard let before = old?.string, let after = new?.string else {
            return "\(old?.summary ?? "absent") → \(new?.summary ?? "absent")"
        }
        let contrast = Contrast(before, after)
        return "\(contrast.first) → \(contrast.second)"
    }

    private static func joined(_ place: String, _ key: String) -> String { place.isEmpty ? key : "\(place).\(key)" }
}

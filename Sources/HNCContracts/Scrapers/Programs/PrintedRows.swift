import HNCSupport
import HNParser

/// Finds the rows in a program's output, however it nests them.
package enum PrintedRows {
    /// Each list of objects in the output, outermost first, with replies after their parents.
    package static func lists(in output: JSON) -> [[JSON]] {
        if let rows = output.array { return [flattened(rows)] }
        var lists: [[JSON]] = []
        var level = [output]
        while !level.isEmpty {
            let values = level.flatMap { json in
                (json.object ?? [:]).sorted { $0.key < $1.key }.map(\.value)
            }
            lists += values.compactMap(\.array).filter { $0.first?.members != nil }.map(flattened)
            level = values.filter { $0.members != nil }
        }
        return lists
    }

    /// The list whose rows have the most of these paths. JSON Lines with one row is a bare object.
    /// - Parameter others: Paths that the top of the output has for other things than a row.
    static func rows(of group: ItemGroup, in output: JSON, having paths: [JSONPath], besides others: [JSONPath])
        -> [JSON]
    {
        func fit(_ rows: [JSON]) -> Int { paths.count { path in rows.contains { path.value(in: $0) != nil } } }
        if let rows = output.array { return flattened(rows) }
        if let own = output[group.rawValue]?.array, own.isEmpty || fit(own) > 0 { return flattened(own) }
        let isRow = paths.contains { !others.contains($0) && $0.value(in: output) != nil }
        let candidates = lists(in: output) + (isRow ? [flattened([output])] : [])
        let best = candidates.max { (fit($0), $0.count) < (fit($1), $1.count) }
        // Beside an empty list, one that has only some of the keys is most likely of other things.
        let hasEmptyList = output.members?.values.contains([]) == true
        return best.flatMap { fit($0).isOverHalf(of: hasEmptyList ? paths.count : 0) ? $0 : nil } ?? []
    }

    /// Each row, followed by its replies.
    static func flattened(_ rows: [JSON]) -> [JSON] {
        guard rows.contains(where: { !replies(in: $0).isEmpty }) else { return rows }
        var flat: [JSON] = []
        var pending = Array(rows.reversed())
        while let row = pending.popLast() {
            flat.append(row)
            pending += replies(in: row).reversed()
        }
        return flat
    }

    /// A list inside a row holds its replies if they have most of the row's own keys.
    static func areReplies(_ value: JSON, of row: JSON) -> Bool {
        let sharedKeys = value.array?.first?.members?.positions.keys.count { row[$0] != nil } ?? 0
        return sharedKeys.isHalfOrMore(of: row.members?.values.count ?? 0) && sharedKeys > 1
    }

    private static func replies(in row: JSON) -> [JSON] {
        (row.members?.values ?? []).filter { areReplies($0, of: row) }.flatMap { $0.array ?? [] }
    }
}

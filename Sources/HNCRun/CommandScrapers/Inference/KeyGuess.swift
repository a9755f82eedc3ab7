import HNCContracts
import HNCSupport
import HNParser

/// Works out from the values in one output where a program prints each of our fields.
struct KeyGuess {
    /// A key that is right on this share of the rows is that field, with a fault. `check` will show the fault.
    private static let leastShare = 0.8
    /// The same for a key that is named as scrapers name the field.
    private static let leastShareIfNamed = 0.1

    private(set) var parts: [KeyMap.Part] = []

    var fieldCount: Int { parts.map(\.paths.count).reduce(0, +) }

    /// Of the kind of row that it reads best.
    var width: Int { parts.filter(\.group.isList).map(\.paths.count).max() ?? fieldCount }

    init(from output: JSON, on page: ReferencePage) {
        for group in ItemGroup.allCases {
            guard let items = group.items(on: page), !items.isEmpty else { continue }
            let paths =
                group.isList ? Self.paths(inLists: output, of: items, group) : Self.paths(inTop: output, of: items[0])
            if !paths.isEmpty { parts.append(KeyMap.Part(group: group, paths: paths)) }
        }
    }

    private static func paths(inLists output: JSON, of items: [Item], _ group: ItemGroup) -> [Field: JSONPath] {
        // JSON Lines with one row is a bare object.
        let guesses = (PrintedRows.lists(in: output) + (output.object == nil ? [] : [[output]])).map { rows in
            let pairs = pairs(of: rows, with: items, group.owner)
            return paths(
                in: pairs.map { rows[$0.printed] }, of: pairs.map { items[$0.expected] },
                group.owner)
        }
        // An object around the list may repeat one row's values, so a list wins a tie.
        return guesses.max { $0.count < $1.count } ?? [:]
    }

    /// One number may be equal by chance, so something longer must be right too.
    private static func paths(inTop output: JSON, of item: Item) -> [Field: JSONPath] {
        let paths = paths(in: [output.array?.first ?? output], of: [item], item.kind)
        return paths.keys.contains { $0.has(.distinctive) } ? paths : [:]
    }

    private static func pairs(of rows: [JSON], with items: [Item], _ owner: Item.Kind) -> [RowPairing.Pair] {
        let leaves = leaves(of: rows)
        var best: [RowPairing.Pair] = []
        // A rank is no proof: any count of rows looks like one.
        for field in Field.identifying(of: owner) where !field.has(.derivable) {
            for path in leaves where best.count < rows.count {
                let pairs = RowPairing.pairs(of: rows, with: items, by: field, at: path)
                if pairs.count > best.count, pairs.count.isHalfOrMore(of: rows.count) { best = pairs }
            }
        }
        guard best.isEmpty else { return best }
        let submitted = items.indices.filter { !ScraperScope.Skip.job.applies(to: items[$0]) }
        let inOrder = [Array(items.indices), submitted].first { $0.count == rows.count }
        return inOrder?.enumerated().map(RowPairing.Pair.init) ?? []
    }

    /// - Parameter items: One for each row.
    static func paths(in rows: [JSON], of items: [Item], _ owner: Item.Kind) -> [Field: JSONPath] {
        let leaves = leaves(of: rows)
        var paths: [Field: JSONPath] = [:]
        for field in Field.declarable(of: owner) {
            let comparable = zip(rows, items).filter { _, item in field.value(in: item) != nil }
            var fewest = Int.max
            // Of two keys that are both right, the one with our name wins, and then the shorter.
            for path in leaves.filter({ $0.description == field.name }) + leaves {
                let read = comparable.map { row, _ in path.value(in: row) }
                // A link holds an id, and is none.
                if field.isID, read.contains(where: { $0?.string?.contains("?") == true }) {
                    continue
                }
                let isEverRight = zip(read, comparable).contains { value, pair in
                    value.map { field.value(in: pair.1)?.matches(printed: $0) } == true
                }
                guard isEverRight else { continue }
                let cells = zip(comparable, read).map { pair, value in (item: pair.1, value: ReadValue(printed: value))
                }
                let wrong = RowJudge.misreadCells(of: field, among: cells).count
                let allowed = Int(Double(comparable.count) * (1 - shareNeeded(by: path, toBe: field)))
                if wrong <= allowed, wrong < fewest {
                    paths[field] = path
                    fewest = wrong
                }
            }
        }
        return paths
    }

    private static func shareNeeded(by path: JSONPath, toBe field: Field) -> Double {
        guard !field.has(.partOfOthers) else { return 1 }
        return KeyNames.field(suggestedBy: path)?.name == field.name ? leastShareIfNamed : leastShare
    }

    /// Those with the shortest values first.
    private static func leaves(of rows: [JSON]) -> [JSONPath] {
        func length(_ path: JSONPath) -> Int {
            rows.lazy.compactMap { path.value(in: $0)?.text?.utf8.count }.first ?? 0
        }
        return Set(rows.flatMap(JSONPath.leaves(of:))).sorted { left, right in
            (length(left), left.description) < (length(right), right.description)
        }
    }
}

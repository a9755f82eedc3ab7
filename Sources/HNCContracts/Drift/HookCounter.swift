import HTMLDocument

/// Counts, for one scope, the rows that have each hook. It knows hooks by their `HookNumbers`.
final class HookCounter {
    private struct Count {
        var occurrence: PageHooks.Occurrence
        /// Which row counted last, so that a hook counts once a row.
        var lastRow = 0
    }

    /// A page has more only if we take users' words for labels.
    private static let outlineLimit = 100

    @exclusivity(unchecked) private(set) var rowCount = 0
    private var rows: [Int] = []
    @exclusivity(unchecked) private var currentRow: Int?
    @exclusivity(unchecked) private var counts: [Count?] = []

    /// A page has few, and equal ones share their storage, so a search costs less than a hash.
    private var outlines: [(spelling: String, rowCount: Int)] = []

    /// Begins the next row, which is `parsed.rows[row]` or a part of the frame.
    func begin(row: Int?) {
        rowCount += 1
        currentRow = row
        if let row { rows.append(row) }
    }

    func add(_ number: Int?, at node: Node) {
        guard let number else { return }
        if number >= counts.count { counts += Array(repeating: nil, count: number + 16 - counts.count) }
        var count = counts[number] ?? Count(occurrence: PageHooks.Occurrence(node: node, row: currentRow))
        guard count.lastRow != rowCount else { return }
        count.occurrence.rowCount += 1
        count.lastRow = rowCount
        counts[number] = count
    }

    func add(outline: String) {
        if let known = outlines.firstIndex(where: { $0.spelling == outline }) {
            outlines[known].rowCount += 1
        } else if outlines.count < Self.outlineLimit {
            outlines.append((outline, 1))
        }
    }

    func found(of numbers: HookNumbers) -> PageHooks.ScopeHooks {
        var found = PageHooks.ScopeHooks(rowCount: rowCount, rows: rows)
        for (spelling, rowCount) in outlines { found.outlines[spelling] = rowCount }
        found.hooks.reserveCapacity(counts.count { $0 != nil })
        for (number, count) in counts.enumerated() {
            guard let count else { continue }
            switch numbers.meanings[number] {
            case .hook(let hook): found.hooks[hook] = count.occurrence
            case .format(let format, let attribute): found.formats[attribute, default: [:]][format] = count.occurrence
            }
        }
        return found
    }
}

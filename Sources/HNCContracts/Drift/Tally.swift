import HTMLDocument

/// Counts, for one scope, the rows that have each hook. It knows hooks by their `HookNumbers`.
final class Tally {
    private struct Count {
        var sighting: PageHooks.Sighting
        /// Which row counted last, so that a hook counts once a row.
        var lastRow = 0
    }

    @exclusivity(unchecked) private(set) var rowCount = 0
    private var rows: [Int] = []
    @exclusivity(unchecked) private var currentRow: Int?
    @exclusivity(unchecked) private var counts: [Count?] = []

    /// Begins the next row, which is `parsed.rows[row]` or a part of the frame.
    func begin(row: Int?) {
        rowCount += 1
        currentRow = row
        if let row { rows.append(row) }
    }

    func add(_ number: Int?, at node: Node) {
        guard let number else { return }
        if number >= counts.count { counts += Array(repeating: nil, count: number + 16 - counts.count) }
        var count = counts[number] ?? Count(sighting: PageHooks.Sighting(node: node, row: currentRow))
        guard count.lastRow != rowCount else { return }
        count.sighting.rowCount += 1
        count.lastRow = rowCount
        counts[number] = count
    }

    func survey(of numbers: HookNumbers) -> PageHooks.Survey {
        var survey = PageHooks.Survey(rowCount: rowCount, rows: rows)
        survey.hooks.reserveCapacity(counts.count { count in count != nil })
        for (number, count) in counts.enumerated() {
            guard let count else { continue }
            switch numbers.meanings[number] {
            case .hook(let hook): survey.hooks[hook] = count.sighting
            case .format(let format, let attribute): survey.formats[attribute, default: [:]][format] = count.sighting
            }
        }
        return survey
    }
}

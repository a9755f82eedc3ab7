import HTMLDocument

/// Counts, for one scope, the rows that have each hook.
final class Tally {
    private var rowCount = 0
    private var rows: [Int] = []
    private var row: Int?
    private var sightings: [(sighting: Observation.Sighting, lastRow: Int)?] = []

    var count: Int { rowCount }

    /// Begins the next row, which is `reading.rows[row]` or a part of the frame.
    func begin(row: Int?) {
        rowCount += 1
        self.row = row
        if let row { rows.append(row) }
    }

    func add(_ hook: Int, at node: Node) {
        if hook >= sightings.count { sightings += Array(repeating: nil, count: hook + 16 - sightings.count) }
        var seen = sightings[hook] ?? (Observation.Sighting(node: node, row: row), 0)
        guard seen.lastRow != rowCount else { return }
        seen.sighting.rows += 1
        seen.lastRow = rowCount
        sightings[hook] = seen
    }

    func part(named names: HookNames) -> Observation.Part {
        var part = Observation.Part(rowCount: rowCount, rows: rows)
        for (hook, seen) in zip(names.hooks, sightings) {
            guard let sighting = seen?.sighting else { continue }
            if let format = hook.format {
                part.formats[hook.name, default: [:]][format] = sighting
            } else {
                part.hooks[hook.name] = sighting
            }
        }
        return part
    }
}

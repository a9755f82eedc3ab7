import HNCSupport

/// Where the sought values stand in one text.
struct Sightings {
    struct Sighting {
        let position: Int
        let row: String
    }

    let words: Words
    /// By field, those of its distinct phrases, in order.
    private(set) var distinct: [SoughtField: [Sighting]] = [:]
    /// Of any phrase.
    private var positions: [Cell: [[Int]]] = [:]

    init(of values: SoughtValues, in words: Words) {
        self.words = words
        var starts = Dictionary(values.phrases.map { ($0.words[0], [Int]()) }) { first, _ in first }
        for (position, word) in words.all.enumerated() { starts[word.hash]?.append(position) }
        // Many rows share a short phrase, such as "3 hours".
        var known: [[UInt64]: [Int]] = [:]
        for phrase in values.phrases {
            let found =
                known[phrase.words]
                ?? starts[phrase.words[0], default: []].filter { words.has(phrase.words, at: $0) }
            known[phrase.words] = found
            guard !found.isEmpty else { continue }
            positions[phrase.cell, default: []].append(found)
            guard phrase.isDistinct else { continue }
            distinct[phrase.cell.field, default: []] += found.map { start in
                Sighting(position: start, row: phrase.cell.row)
            }
        }
        distinct = distinct.mapValues { sightings in sightings.sorted { $0.position < $1.position }
        }
    }

    func has(_ cell: Cell, in range: Range<Int>) -> Bool {
        positions[cell, default: []].contains { starts in
            starts[starts.partitionPoint { $0 >= range.lowerBound }...].first.map(range.contains) ?? false
        }
    }

    /// The row of the last distinct value of the field that stands before this position.
    func row(of field: SoughtField, before position: Int) -> String? {
        let all = distinct[field, default: []]
        return all[..<all.partitionPoint { $0.position >= position }].last?.row
    }

    /// The rows whose distinct value of the field stands in the range. It stops at two.
    func rows(of field: SoughtField, in range: Range<Int>) -> Set<String> {
        let all = distinct[field, default: []]
        var rows: Set<String> = []
        for sighting in all[all.partitionPoint({ $0.position >= range.lowerBound })...] {
            guard range.contains(sighting.position), rows.count < 2 else { break }
            rows.insert(sighting.row)
        }
        return rows
    }
}

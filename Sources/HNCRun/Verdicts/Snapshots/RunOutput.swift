import HNCBytes
import HNCContracts
import HNCSupport

/// All that a program gave in one start, as a snapshot stores it: by place, its records and lines in the order of their rows.
/// So the order in which threads finish changes one value, and not every line.
struct RunOutput {
    /// A record or a line.
    private struct Entry {
        let row: String
        let text: String
        let value: JSON

        /// What may be the clock's decides last, so that the order is the same on another day.
        var sortKey: [String] {
            let undated = DatedText(text).undatedPieces.joined(separator: " ")
            return [row, undated.filter { !$0.isNumber }, undated, text]
        }
    }

    private static let orderKey = "order of rows"

    let json: JSON
    let values: FoundValues
    /// For each record and line. Lines that ran together change them, and the clock does not.
    private(set) var wordCounts: [Int] = []
    private let served: ServedRows

    init(of texts: [OutputText], in run: Observation) {
        values = run.values
        served = run.served
        var places: [String: JSON] = [:]
        var order: [String] = []
        // A message without our values may be a login.
        let kept = texts.filter {
            !$0.isLog && $0.way != .sentAsText && ($0.way != .sent || run.values.results[$0.place] != nil)
        }
        let byPlace = Dictionary(grouping: kept, by: \.place)
        for (place, texts) in byPlace.sorted(by: { $0.key < $1.key }) {
            let entries = texts.flatMap { Self.entries(of: $0, served: run.served) }
            var seen: Set<String> = [""]
            order += entries.map(\.row).filter { seen.insert($0).inserted }
            wordCounts += entries.map(\.text.words.count).sorted()
            let keyed = entries.map { (key: $0.sortKey, value: $0.value) }
            places[place] = .array(keyed.sorted { $0.key.lexicographicallyPrecedes($1.key) }.map(\.value))
        }
        places[Self.orderKey] = .string(order.joined(separator: ","))
        json = .object(places)
    }

    /// With the wildcard for all that may differ on another day. Nil if so little is left that it could hardly fail.
    /// - Parameters:
    ///   - again: Further starts on the same site.
    ///   - aged: One on a site whose times are all earlier.
    /// - Returns: What to store.
    func masked(against again: [RunOutput], aged: RunOutput) -> JSON? {
        let masked = VaryingValues(served: served).masking(json, again: again.map(\.json), aged: aged.json)
        return rowCount(in: masked).isMost(of: rowCount(in: json)) ? masked : nil
    }

    private func rowCount(in output: JSON) -> Int {
        let cells = served.values.distinctCells(in: Words((try? JSON.text(output)) ?? ""))
        return Set(cells.filter { $0.field.form != .number && $0.field.form != .id }.map(\.row)).count
    }

    private static func entries(of text: OutputText, served: ServedRows) -> [Entry] {
        // A lone word of a message may be its key, its account or its address.
        func isKept(_ value: String) -> Bool {
            text.way != .sent || value.trimmed.contains(" ") || served.isOfPage(value)
        }
        let paired = RecordPairing(text.records, with: served).ofRows
        let records = paired.filter { !$0.record.leaves.isEmpty }.map { entry in
            let leaves = entry.record.leaves.map { ($0.description, $0.value(in: entry.record.value) ?? .null) }
            let members = Dictionary(leaves.filter { $0.1.string.map(isKept) ?? true }) { first, _ in first }
            let texts = members.sorted { $0.key < $1.key }.flatMap { [$0.key, $0.value.shownText] }
            return Entry(row: entry.row ?? "", text: texts.joined(separator: " "), value: .object(members))
        }
        let rest = text.bytes.blanking(Set(paired.map(\.record.range)))
        let lines = rest.split(whereSeparator: \.endsLine).map {
            String(decoding: $0, as: UTF8.self).withoutTrailingSpace
        }
        return records
            + lines.filter { !$0.isEmpty && isKept($0) && (records.isEmpty || !$0.words.isEmpty) }.map { line in
                let cell = served.values.distinctCells(in: Words(line)).first { $0.field.form != .number }
                return Entry(row: cell?.row ?? "", text: line, value: .string(line))
            }
    }
}

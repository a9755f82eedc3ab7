import HNCBytes
import HNCContracts
import HNCSupport
import HNModel
import HNParser

/// Makes a table of plain text. A record is the text around one title, and its keys are the fields that stand in it.
struct TextTable {
    private(set) var table: RecordTable
    private let bytes: [UInt8]
    private let sightings: Sightings
    private let layout: TextLayout
    private let served: ServedRows

    /// - Parameter knownKeys: From plain rows. A count that stood beside each of those is due beside an awkward one.
    init(
        named name: RecordTable.Name, of bytes: [UInt8], sightings: Sightings, layout: TextLayout, served: ServedRows,
        knownKeys: RecordTable.Keys?
    ) {
        self.bytes = bytes
        self.sightings = sightings
        self.layout = layout
        self.served = served
        table = RecordTable(name: name)
        table.recordCounts = Dictionary(grouping: layout.anchors, by: \.row).mapValues(\.count)
        var seen: Set<String> = []
        table.items = layout.anchors.map(\.row).filter { seen.insert($0).inserted }.compactMap(served.item)
        let known = knownKeys.map { Set($0[name]?.values ?? [:].values) }
        let labels =
            knownKeys == nil ? TextLabels(in: bytes, words: sightings.words, layout: layout, served: served) : nil
        for field in Field.all(of: name.kind) {
            let sought = SoughtField.of(field)
            let sighted = sought.flatMap { column(of: $0, isDue: known?.contains(field) ?? false) }
            let isGiven = table.cells.contains { $0.field == sought }
            let mislabelled = labels?.wrongColumn(of: field, for: table.items, isGivenElsewhere: isGiven)
            if let column = mislabelled ?? sighted { table.columns.append(column) }
        }
    }

    /// Nil unless most records have some row's value. A text may show a value for only some rows, and may cut it.
    private mutating func column(of sought: SoughtField, isDue: Bool) -> RecordTable.Column? {
        guard let field = sought.field else { return nil }
        let due = served.values.rows[sought, default: []]
        var pairing = TextLayout.Pairing(right: layout.rows)
        if !sought.isAnchor { pairing = layout.pairing(of: sought, due: due) }
        table.add(sought, foundIn: pairing.right, of: served)
        // One story's site may stand in the link of another.
        pairing.wrong = pairing.wrong.filter { row, other in
            let value = served.item(other).flatMap(field.value(in:))?.plain ?? ""
            return !(served.item(row)?.prose ?? []).contains { $0.contains(literal: value) }
        }
        // A comment may be printed with its parent's id alone.
        if sought.kind == .comment, sought.form == .id { pairing.wrong = [:] }
        let placed = pairing.right.count + pairing.wrong.count
        guard placed > 0, placed.isMost(of: layout.rows.intersection(due).count) else { return nil }
        let values = table.items.map { item -> JSON? in
            let source = pairing.right.contains(item.row) ? item : pairing.wrong[item.row].flatMap(served.item)
            if field.form == .link, let spoiled = linkTakenForPath(of: item) { return .string(spoiled) }
            if let value = source.flatMap(field.value(in:)) { return .string(value.plain) }
            guard isDue, field.has(.count) else { return nil }
            return ageTakenForCount(in: item) ?? .null
        }
        return RecordTable.Column(field: field, key: JSONPath(field.name), values: values)
    }

    /// A link is known by its path, which is still there if HN's address has been put before all of it.
    private func linkTakenForPath(of item: Item) -> String? {
        guard let url = item.story?.url, let index = layout.anchors.firstIndex(where: { $0.row == item.row }) else {
            return nil
        }
        let text = layout.bytes(ofRecord: index, in: bytes)
        return [Link.origin + "/" + url, Link.origin + url].first(where: text.contains(literal:))
    }

    /// A job has no score, and code that takes the first number of its row gets the age.
    private func ageTakenForCount(in item: Item) -> JSON? {
        func has(_ field: SoughtField, at index: Int) -> Bool {
            sightings.has(Cell(row: layout.anchors[index].row, field: field), in: layout.range(ofRecord: index))
        }
        let numbered = layout.anchors.indices.filter { has(.ageNumber, at: $0) }
        // A program that gives every age as a number means it.
        guard !numbered.count.isMost(of: layout.rows.count),
            let index = numbered.first(where: { layout.anchors[$0].row == item.row }), !has(.age, at: index),
            sightings.distinct[.ageNumber]?.contains(where: { $0.row == item.row }) ?? false
        else { return nil }
        return SoughtField.ageNumber.spellings(item).first.map(JSON.string)
    }
}

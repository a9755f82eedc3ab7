import HNCBytes
import HNCContracts
import HNCSupport
import HNModel
import HNParser

/// Makes a table of plain text. A record is the text around one title, and its keys are the fields that stand in it.
struct TextTable {
    private static let longestLabelledValue = 300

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
        let labels = labels()
        for field in Field.all(of: name.kind) {
            let sighted = SoughtField.of(field).flatMap { column(of: $0, isDue: known?.contains(field) ?? false) }
            let isRight = SoughtField.of(field).map { sought in table.cells.contains { $0.field == sought } } ?? false
            let labelled =
                known == nil
                ? labels[field].flatMap { column(of: field, labelled: $0, isSighted: isRight, among: labels) } : nil
            if let column = labelled ?? sighted { table.columns.append(column) }
        }
    }

    /// Nil unless most records have some row's value. A text may show a value for only some rows, and may cut it.
    private mutating func column(of sought: SoughtField, isDue: Bool) -> RecordTable.Column? {
        guard let field = sought.field else { return nil }
        let due = served.values.rows[sought, default: []]
        var pairing = TextLayout.Pairing(right: layout.rows)
        if !sought.isAnchor { pairing = layout.pairing(of: sought, due: due) }
        table.add(sought, foundIn: pairing.right, of: served)
        // A summary may follow the last record, and a comment may be printed with its parent's id alone.
        pairing.wrong[layout.lastRow] = nil
        // One story's site may stand in the link of another.
        pairing.wrong = pairing.wrong.filter { row, other in
            let value = served.item(other).flatMap(field.value(in:))?.plain ?? ""
            return !(served.item(row)?.prose ?? []).contains { $0.contains(literal: value) }
        }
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

    /// Nil if the label is right, or may mean something else.
    private func column(
        of field: Field, labelled texts: [String: String], isSighted: Bool, among all: [Field: [String: String]]
    )
        -> RecordTable.Column?
    {
        let items = table.items.filter { texts[$0.row] != nil }
        guard items.count.isMost(of: table.items.count) else { return nil }
        func holds(_ held: Field, in texts: [String: String]) -> Bool {
            items.count { item in texts[item.row].flatMap { held.value(in: item)?.matches($0) } ?? false }.isOverHalf(
                of: items.count)
        }
        let held = Field.all(of: field.owner).first {
            $0 != field && KeyNames.isMixup(of: $0, named: field) && holds($0, in: texts)
        }
        // A field that stands elsewhere in the record must have changed places with the one under its label.
        let isSwapped = held.flatMap { all[$0] }.map { holds(field, in: $0) } ?? false
        let values = items.map { JSON.string(texts[$0.row] ?? "") }
        let isFault =
            held != nil
            || (!field.has(.derivable) || values.allSatisfy(\.isBlank))
                && KeyMapping.isMeant(field, by: values, for: items, served: served)
        guard isSighted ? isSwapped : isFault, !holds(field, in: texts) else { return nil }
        return RecordTable.Column(
            field: field, key: JSONPath(field.name), values: table.items.map { texts[$0.row].map(JSON.string) })
    }

    /// By field and row, what a record calls by the field's name: "Score: 0", "0 points" or "by None".
    private func labels() -> [Field: [String: String]] {
        let names = Field.all(of: table.name.kind).flatMap { field in
            field.usualNames.flatMap { Words($0).hashes }.map { ($0, field) }
        }
        let fields = Dictionary(names) { first, _ in first }
        let words = sightings.words.all
        var labels: [Field: [String: String]] = [:]
        for (index, anchor) in layout.anchors.enumerated() {
            let own = Set(served.item(anchor.row)?.prose.flatMap { Words($0).hashes } ?? [])
            for position in layout.range(ofRecord: index) {
                guard let field = fields[words[position].hash], !own.contains(words[position].hash),
                    labels[field]?[anchor.row] == nil, let text = value(ofLabelAt: position, for: field)
                else { continue }
                labels[field, default: [:]][anchor.row] = text
            }
        }
        return labels
    }

    private func value(ofLabelAt position: Int, for field: Field) -> String? {
        let words = sightings.words.all
        let end = bytes.end(from: Int(words[position].offset), while: \.isLetter)
        func word(at other: Int) -> String? {
            guard words.indices.contains(other), words[other].line == words[position].line else { return nil }
            let start = Int(words[other].offset)
            let text = bytes.text(start..<bytes.end(from: start, while: \.isOfName))
            let gap =
                other < position
                ? start + text.utf8.count..<max(Int(words[position].offset), start + text.utf8.count) : end..<start
            return bytes[gap] == [UInt8(ascii: " ")] ? text : nil
        }
        let before = field.has(.count) && position > 0 && !words[position - 1].isLabelled ? word(at: position - 1) : nil
        if let before, words[position - 1].isNumber || JSON.string(before).isBlank { return before }
        guard bytes[at: bytes.end(from: end) { $0 == UInt8(ascii: " ") }].isAny(of: ":=") else {
            return field.part == .author ? word(at: position + 1).flatMap { JSON.string($0).isBlank ? $0 : nil } : nil
        }
        let start = bytes.end(from: end) { $0.isAny(of: " :=") }
        let stop = bytes.end(from: start) { !$0.endsLine && !$0.isAny(of: ",|)\t") }
        // A value may stand in the line below its label.
        guard stop > start || !bytes[at: stop].endsLine || !field.has(.distinctive) else { return nil }
        return bytes.text(start..<min(stop, start + Self.longestLabelledValue)).trimmed
    }
}

extension Item {
    /// Its texts, in which any word may stand.
    var prose: [String] { [story?.title, story?.url, story?.text?.plain, comment?.text?.plain].compactMap(\.self) }
}

import HNCSupport
import HNParser

/// All that a program gave in one place: its tables, the values in them and around them, and the rest.
struct PlaceReading {
    /// Numbers without any title beside them are evidence from so many on.
    private static let loneNumberCount = 10
    private static let longestError = 1000

    private(set) var tables: [RecordTable] = []
    private(set) var cells: Set<Cell> = []
    /// Those that stand in its copies of HN's markup.
    private(set) var copiedCells: Set<Cell> = []
    /// The lines in which it complains.
    private(set) var errors: [String] = []
    private(set) var other = OtherOutput()
    private let place: String
    private let served: ServedRows
    private let knownKeys: RecordTable.Keys?

    init(of text: OutputText, served: ServedRows, knownKeys: RecordTable.Keys?, isCutShort: Bool) {
        place = text.place
        self.served = served
        self.knownKeys = knownKeys
        other.keepsFirstRecordOnly = isCutShort
        let entries = RecordPairing(text.records, with: served).ofRows
        var rest = text.bytes.blanking(Set(entries.map(\.record.range)))

        let copies = MarkupCopies.ranges(in: rest)
        copiedCells.formUnion(copies.flatMap { served.values.distinctCells(in: Words(Array(rest[$0]))) })
        rest = rest.blanking(copies)

        var sightings = Sightings(of: served.values, in: Words(rest))
        let complaints = ErrorLines.ranges(in: rest, sightings: sightings, served: served)
        if !complaints.isEmpty {
            errors = complaints.map { text.bytes.text($0.prefix(Self.longestError)) }
            rest = rest.blanking(complaints)
            sightings = Sightings(of: served.values, in: Words(rest))
        }
        let failed = entries.filter(\.record.tellsOfError)
        errors += failed.map(\.record.value.summary)
        readRecords(
            entries.filter { !$0.record.tellsOfError && !complaints.hasRange(around: $0.record.range.lowerBound) })
        readText(rest, sightings: sightings)
        cells.formUnion(tables.flatMap(\.cells))
    }

    private mutating func readRecords(_ entries: [RecordPairing.Entry]) {
        tables = StructuredTables(of: entries, in: place, served: served, knownKeys: knownKeys).all
        let times = Set(tables.flatMap(\.columns).filter { $0.field.form == .time }.map(\.key))
        for entry in entries {
            cells.formUnion(served.values.distinctCells(in: entry.words).filter { $0.field.form != .number })
            other.add(entry.record, of: entry.row.flatMap(served.item), in: place, times: times)
        }
        // A text may be given as HTML, with a class of HN's around it.
        for table in tables {
            for column in table.columns where column.field.form == .richText {
                let texts = column.values.compactMap { $0?.shownText }.joined(separator: "\n")
                cells.formUnion(served.values.distinctCells(in: Words(texts)).filter { $0.field.form == .opening })
            }
        }
    }

    private mutating func readText(_ bytes: [UInt8], sightings: Sightings) {
        var layouts: [TextLayout] = []
        for kind in [Item.Kind.story, .comment, .user] {
            readValues(of: kind, in: sightings)
            guard let anchor = SoughtField.all.first(where: { $0.kind == kind && $0.isAnchor }),
                case let layout = TextLayout(around: anchor, in: sightings), !layout.rows.isEmpty
            else { continue }
            layouts.append(layout)
            let name = RecordTable.Name(place: place, list: nil, kind: kind)
            tables.append(
                TextTable(
                    named: name, of: bytes, sightings: sightings, layout: layout, served: served, knownKeys: knownKeys
                ).table)
        }
        let anchors = layouts.flatMap(\.anchors).sorted { $0.position < $1.position }
        other.add(TextLayout(anchors, in: sightings), of: bytes, words: sightings.words, in: place, served: served)
    }

    /// Wherever they stand, as in a column of their own. A number counts only among half of those that are due.
    private mutating func readValues(of kind: Item.Kind, in sightings: Sightings) {
        func rows(of field: SoughtField) -> Set<String> { Set(sightings.distinct[field, default: []].map(\.row)) }
        let fields = SoughtField.all.filter { $0.kind == kind }
        let present = Set(fields.filter { $0.form != .number }.flatMap(rows(of:)))
        for field in fields {
            var found = rows(of: field)
            if field.form == .number {
                let all = served.values.rows[field, default: []]
                let due = present.isEmpty ? all : all.intersection(present)
                found.formIntersection(due)
                let isEvidence =
                    found.count.isHalfOrMore(of: due.count) || (present.isEmpty && found.count >= Self.loneNumberCount)
                if !isEvidence { continue }
            }
            cells.formUnion(found.map { Cell(row: $0, field: field) })
        }
    }
}

extension [Range<Int>] {
    /// They must be in order.
    fileprivate func hasRange(around offset: Int) -> Bool {
        self[partitionPoint { $0.upperBound > offset }...].first?.contains(offset) ?? false
    }
}

import HNCSupport

/// Cuts a text into one record for each title, or each comment's text, to tell which values the program put with it.
struct TextLayout {
    /// How one field stands in the records.
    struct Pairing {
        /// The rows that have their own value beside them.
        var right: Set<String> = []
        /// The rows that have only one other row's, with that row.
        var wrong: [String: String] = [:]
    }

    /// Where a record reaches from its title.
    private enum Layout { case line, braces, after, before }

    private let sightings: Sightings
    let anchors: [Sightings.Sighting]
    /// The rows that have a record.
    let rows: Set<String>
    /// The layouts that part the titles from each other.
    private var enclosing: [Layout] = []

    init(around anchor: SoughtField, in sightings: Sightings) {
        self.sightings = sightings
        anchors = sightings.distinct[anchor, default: []]
        rows = Set(anchors.map(\.row))
        enclosing = [.line, .braces].filter { layout in
            let alone = anchors.indices.count { index in
                sightings.rows(of: anchor, in: range(of: index, in: layout)).count == 1
            }
            return alone.isMost(of: anchors.count)
        }
    }

    /// For the titles and the comments of one text together.
    init(_ anchors: [Sightings.Sighting], in sightings: Sightings) {
        self.sightings = sightings
        self.anchors = anchors
        rows = Set(anchors.map(\.row))
    }

    /// Its record reaches to the end of the text.
    private var lastRow: String { anchors.last?.row ?? "" }

    /// - Parameter due: The rows that have the field on the page.
    func pairing(of field: SoughtField, due: Set<String>) -> Pairing {
        guard let first = anchors.first else { return Pairing() }
        for layout in enclosing {
            let pairing = pairing(of: field, in: layout)
            if (pairing.right.count + pairing.wrong.count).isHalfOrMore(of: rows.count) { return pairing }
        }
        // Values that follow their titles and have slipped by one look like values that precede theirs. Only the start
        // of the text tells the two apart.
        let after = pairing(of: field, in: .after)
        let before = pairing(of: field, in: .before)
        let opensWithTitle = sightings.rows(of: field, in: 0..<first.position).isEmpty
        if opensWithTitle, due.contains(first.row), !before.right.contains(first.row) { return after }
        return after.right.count - after.wrong.count >= before.right.count - before.wrong.count ? after : before
    }

    /// Where the words of a record stand, taking it that none precedes its title but in its line.
    func range(ofRecord index: Int) -> Range<Int> {
        func start(_ index: Int) -> Int {
            guard index < anchors.count else { return sightings.words.all.count }
            let position = anchors[index].position
            let line = sightings.words.line(around: position)
            return index > 0 && line.contains(anchors[index - 1].position) ? position : line.lowerBound
        }
        return start(index)..<start(index + 1)
    }

    /// - Parameter text: What the words were read from.
    func bytes(ofRecord index: Int, in text: [UInt8]) -> [UInt8] {
        let words = sightings.words.all
        let range = range(ofRecord: index)
        let end = range.upperBound < words.count ? Int(words[range.upperBound].offset) : text.count
        return Array(text[min(Int(words[range.lowerBound].offset), end)..<end])
    }

    private func pairing(of field: SoughtField, in layout: Layout) -> Pairing {
        var pairing = Pairing()
        for (index, title) in anchors.enumerated() {
            let range = range(of: index, in: layout)
            if sightings.has(Cell(row: title.row, field: field), in: range) {
                pairing.right.insert(title.row)
            } else if case let others = sightings.rows(of: field, in: range), others.count == 1 {
                pairing.wrong[title.row] = others.first
            }
        }
        // A title may stand in a log line too.
        for row in pairing.right { pairing.wrong[row] = nil }
        // A summary may follow the last record, unless a line or a brace ends it.
        if !enclosing.contains(layout) { pairing.wrong[lastRow] = nil }
        return pairing
    }

    private func range(of index: Int, in layout: Layout) -> Range<Int> {
        let words = sightings.words.all
        let position = anchors[index].position
        switch layout {
        case .line: return sightings.words.line(around: position)
        case .braces: return sightings.words.stretch(around: position, sharing: \.brace)
        case .after: return position..<(anchors[(index + 1)...].first?.position ?? words.count)
        case .before: return (anchors[..<index].last?.position ?? 0)..<position
        }
    }
}

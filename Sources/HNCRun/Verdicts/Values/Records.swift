import HNCSupport

/// Cuts a text into one record for each title, or each comment's text, to tell which values the program put with it.
struct Records {
    /// How one field stands in the records.
    struct Pairing {
        /// The rows that have their own value beside them.
        var right: Set<String> = []
        /// The rows that have only one other row's.
        var wrong: Set<String> = []
    }

    /// Where a record reaches from its title.
    private enum Layout { case line, braces, after, before }

    private let sightings: Sightings
    private let anchor: SoughtField
    private let anchors: [Sightings.Sighting]
    /// The rows that have a record.
    let rows: Set<String>
    /// The layouts that part the titles from each other.
    private var enclosing: [Layout] = []

    init(around anchor: SoughtField, in sightings: Sightings) {
        self.sightings = sightings
        self.anchor = anchor
        anchors = sightings.distinct[anchor, default: []]
        rows = Set(anchors.map(\.row))
        enclosing = [.line, .braces].filter { layout in
            let alone = anchors.indices.count { index in
                sightings.rows(of: anchor, in: range(of: index, in: layout)).count == 1
            }
            return alone.isMost(of: anchors.count)
        }
    }

    /// Its record reaches to the end of the text.
    var lastRow: String { anchors.last?.row ?? "" }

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

    /// The rows whose record holds their own value, even if few do.
    func rows(withOwn field: SoughtField) -> Set<String> {
        let layouts = enclosing.contains(.braces) ? [.braces] : [Layout.after]
        return Set((layouts + enclosing).flatMap { pairing(of: field, in: $0).right })
    }

    private func pairing(of field: SoughtField, in layout: Layout) -> Pairing {
        var pairing = Pairing()
        for (index, title) in anchors.enumerated() {
            let range = range(of: index, in: layout)
            if sightings.has(Cell(row: title.row, field: field), in: range) {
                pairing.right.insert(title.row)
            } else if sightings.rows(of: field, in: range).count == 1 {
                pairing.wrong.insert(title.row)
            }
        }
        // A title may stand in a log line too.
        pairing.wrong.subtract(pairing.right)
        return pairing
    }

    private func range(of index: Int, in layout: Layout) -> Range<Int> {
        let words = sightings.words.all
        let position = anchors[index].position
        func stretch(sharing part: (Words.Word) -> Int32) -> Range<Int> {
            let own = part(words[position])
            return words.partitionPoint { word in part(word) >= own
            }..<words.partitionPoint { part($0) > own }
        }
        switch layout {
        case .line: return stretch(sharing: \.line)
        case .braces: return stretch(sharing: \.brace)
        case .after: return position..<(anchors[(index + 1)...].first?.position ?? words.count)
        case .before: return (anchors[..<index].last?.position ?? 0)..<position
        }
    }
}

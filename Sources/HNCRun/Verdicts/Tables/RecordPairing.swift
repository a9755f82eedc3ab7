import HNCContracts
import HNCSupport
import HNParser

/// Works out which served row each record stands for. It goes by any of a record's values, so that one whose title is
/// spoiled is still known.
struct RecordPairing {
    /// A row that a record has something of.
    struct Match {
        let row: String
        fileprivate var evidence = ValueCounts()

        fileprivate var hasAnchor: Bool { evidence.anchors > 0 }
        fileprivate var hasID: Bool { evidence.ids > 0 }
    }

    /// How many of a row's values a record has. A title or a text counts most, and then an id.
    fileprivate struct ValueCounts: Comparable {
        var anchors = 0
        var ids = 0
        var others = 0

        static func < (left: Self, right: Self) -> Bool {
            (left.anchors, left.ids, left.others) < (right.anchors, right.ids, right.others)
        }
    }

    struct Entry {
        let record: Record
        /// Of its values, but for copies of markup.
        let words: Words
        /// By kind, the likeliest row.
        fileprivate(set) var matches: [Item.Kind: Match] = [:]
        /// The kind of row that it is about. Nil if it stands for none.
        fileprivate(set) var kind: Item.Kind?

        var row: String? { kind.flatMap { matches[$0]?.row } }
    }

    /// A record with more titles than this is a list of them.
    private static let anchorLimit = 2

    private var entries: [Entry]
    private let served: ServedRows

    init(_ records: [Record], with served: ServedRows) {
        self.served = served
        var taken: Set<String> = []
        entries = records.map { record in
            let entry = Self.entry(for: record, in: served, after: taken)
            taken.formUnion(entry.matches.values.filter(\.hasAnchor).map(\.row))
            return entry
        }
        for group in Dictionary(grouping: entries.indices, by: { entries[$0].record.shape }).values {
            if !isSummary(group) { chooseKinds(in: group) }
        }
    }

    /// The records that stand for rows, with those around them and those like them. All else is left to be read as text.
    var ofRows: [Entry] {
        let paired = entries.filter { $0.kind != nil }.map(\.record)
        let ranges = Set(paired.map(\.range))
        let shapes = Set(paired.map(\.shape))
        return entries.filter { ranges.contains($0.record.range) || shapes.contains($0.record.shape) }
    }

    /// A record that has no like, and two titles, is about the list and not about one of its rows.
    private func isSummary(_ group: [Int]) -> Bool {
        guard group.count == 1 else { return false }
        return Set(served.values.distinctCells(in: entries[group[0]].words).filter { $0.field == .title }).count > 1
    }

    /// - Parameter taken: The rows of earlier records.
    private static func entry(for record: Record, in served: ServedRows, after taken: Set<String>) -> Entry {
        var own: [UInt8] = []
        var copies: [UInt8] = []
        var exact: [Cell] = []
        for value in record.leaves.compactMap({ $0.value(in: record.value) }) {
            let text = value.shownText
            let line = Array(text.utf8) + [.newline]
            if MarkupCopies.ranges(in: line).isEmpty { own += line } else { copies += line }
            if value.array == nil { exact += served.cells(withValue: text) }
        }
        var entry = Entry(record: record, words: Words(own))
        let sighted = [entry.words, Words(copies)].flatMap(served.values.distinctCells(in:))
        for (kind, cells) in Dictionary(grouping: Set(sighted + exact), by: \.field.kind) {
            let anchors = Set(sighted.filter { $0.field.kind == kind && $0.field.isAnchor })
            guard anchors.count <= anchorLimit else { continue }
            let best = likeliest(among: cells, exact: Set(exact))
            // Two stories may share a title, and two comments a text. A reply has a higher id than the parent that it names.
            func merit(_ match: Match) -> [Int] {
                let position = match.hasAnchor ? -served.position(of: match.row) : Int(match.row) ?? 0
                return [
                    served.values.fields(of: match.row, in: entry.words).count, taken.contains(match.row) ? 0 : 1,
                    position,
                ]
            }
            let match = best.max { merit($0).lexicographicallyPrecedes(merit($1)) }
            entry.matches[kind] = match
        }
        return entry
    }

    /// Those with the most evidence.
    private static func likeliest(among cells: [Cell], exact: Set<Cell>) -> [Match] {
        var matches: [String: Match] = [:]
        // Many stories have a site, and a number may be anything.
        for cell in cells where cell.field != .site && cell.field.form != .number {
            var match = matches[cell.row] ?? Match(row: cell.row)
            if cell.field.isAnchor {
                match.evidence.anchors += 1
            } else if cell.field.form == .id, exact.contains(cell) {
                match.evidence.ids += 1
            } else {
                match.evidence.others += 1
            }
            matches[cell.row] = match
        }
        let most = matches.values.map(\.evidence).max()
        return matches.values.filter { $0.evidence == most }
    }

    /// - Parameter group: Records of one list that have the same keys. They may still be of two kinds, as in a CSV file.
    private mutating func chooseKinds(in group: [Int]) {
        let mixed = group.map { entries[$0].matches }.filter { $0[.story] != nil && $0[.comment] != nil }
        func rows(of kind: Item.Kind) -> Set<String> { Set(mixed.compactMap { $0[kind]?.row }) }
        let namedStories = rows(of: .comment).count > rows(of: .story).count ? rows(of: .story) : []
        let commentsHaveTitles = mixed.contains { $0[.story]?.hasAnchor ?? false }
        var previous: Entry?
        for index in group {
            let matches = entries[index].matches
            let story = matches[.story]
            let comment = matches[.comment]
            let namesStory = story.map { namedStories.contains($0.row) } ?? false
            let isSure = [story, comment].contains { $0.map { $0.hasAnchor || $0.hasID } ?? false }
            if let removed = previous.flatMap({ removedComment(after: $0, for: matches) }) {
                entries[index].matches[.comment] = Match(row: removed)
                entries[index].kind = .comment
            } else if matches[.user] != nil, !isSure {
                entries[index].kind = .user
            } else if comment != nil, story == nil || namesStory || story?.hasAnchor == false {
                entries[index].kind = .comment
            } else if let story, !namesStory || (story.hasAnchor && !commentsHaveTitles) {
                entries[index].kind = .story
            }
            previous = entries[index]
        }
    }

    /// A deleted comment may have no value of its own, so its record is known by its place.
    private func removedComment(after previous: Entry, for matches: [Item.Kind: Match]) -> String? {
        guard previous.kind == .comment, let next = previous.row.flatMap(served.comment(after:))?.comment,
            next.text == nil, matches[.story]?.row ?? previous.matches[.story]?.row == previous.matches[.story]?.row
        else { return nil }
        guard let own = matches[.comment] else { return String(next.id) }
        return !own.hasAnchor && [next.id, next.parent].contains(Int(own.row)) ? String(next.id) : nil
    }
}

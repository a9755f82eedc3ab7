import HNCSupport

/// Compares what a script leaves in each row in two markups.
///
/// A difference does not tell which side is right. Beside a dead query, the earlier is. Otherwise the later must be
/// plainly poorer: it has lost the items' own words, or has one value for all rows.
struct ValueComparison {
    /// What the script's queries say of the two markups.
    struct Signs {
        var hasDeadQuery = false
        var readsOtherNumbers = false
        /// True if one finds something only in the later markup, where the script may then rightly do otherwise.
        var hasRevivedQuery = false
    }

    /// What the clock and chance change from one load to the next.
    struct Noise {
        /// By deed.
        fileprivate var words: [String: Set<String>] = [:]
        /// The deeds that are done to other rows each time.
        fileprivate var deeds: Set<String> = []

        init() {}

        init(between first: Trace, and second: Trace) {
            let one = first.marks.written
            let other = second.marks.written
            for deed in Set(one.keys).union(other.keys) {
                for row in Set(one[deed, default: [:]].keys).union(other[deed, default: [:]].keys) {
                    let pair = [one, other].map { $0[deed]?[row] ?? WrittenValues() }
                    if pair[0].marks.count != pair[1].marks.count { deeds.insert(deed) }
                    words[deed, default: []].formUnion(pair[0].words.symmetricDifference(pair[1].words))
                }
            }
        }
    }

    struct Loss {
        enum Form {
            case otherValues, fewer
            /// It is now done to rows that it used to spare.
            case more
        }

        let deed: String
        let form: Form
        let rows: [String]
        /// In the first of those rows, without the values that both have.
        var before: [String] = []
        var now: [String] = []
    }

    private typealias Rows = [String: WrittenValues]

    static let reading = "reads"
    /// Two values may be a threshold that a few rows happened to cross. Three values, or this many rows, are not.
    private static let tellingRowCount = 4
    private static let tellingValueCount = 3

    private let before: Trace
    private let after: Trace
    private let content: PageWords
    private let signs: Signs
    private let noise: Noise
    private let earlier: [Trace.Mark]
    private let later: [Trace.Mark]

    init(from before: Trace, to after: Trace, content: PageWords, signs: Signs, noise: Noise) {
        self.before = before
        self.after = after
        self.content = content
        self.signs = signs
        self.noise = noise
        let isSame = before.marks == after.marks
        earlier = isSame ? [] : Self.marks(of: before, neededIn: after)
        later = isSame ? [] : Self.marks(of: after, neededIn: before)
    }

    var missingEdits: [Trace.Edit] {
        // A row that gets another edit in place of the old one is handled by other code.
        let otherwiseEdited = Set(after.edits.subtracting(before.edits).filter(\.changesPage).map(\.row))
        let missing = earlier.filter { mark in
            mark.isMinor != true && mark.kind != Trace.Edit.nonsense && !after.edits.contains(mark.edit)
                && !otherwiseEdited.contains(mark.row) && !noise.deeds.contains(mark.deed)
        }
        return Set(missing.map(\.edit)).sorted { ($0.kind, $0.row) < ($1.kind, $1.row) }
    }

    var losses: [Loss] {
        let old = earlier.written
        let new = after.marks.written
        let gained = later.written
        let found = Set(old.keys).union(gained.keys).subtracting([Trace.Edit.nonsense]).sorted().compactMap { deed in
            let rows = old[deed] ?? [:]
            return worseValues(of: deed, from: rows, to: new[deed] ?? [:])
                ?? fewer(deed, from: rows, to: new[deed] ?? [:]) ?? more(deed, from: rows, to: gained[deed] ?? [:])
        }
        return found.isEmpty ? lostReading.map { [$0] } ?? [] : found
    }

    private func worseValues(of deed: String, from old: Rows, to new: Rows) -> Loss? {
        var missing: [String: Set<String>] = [:]
        for (row, values) in old where values.marks != new[row]?.marks {
            missing[row] = values.words(missingFrom: new[row] ?? WrittenValues()).subtracting(noise.words[deed] ?? [])
        }
        missing = missing.filter { !$0.value.isEmpty }
        guard !missing.isEmpty else { return nil }
        let withoutContent = missing.filter { row, words in
            let hasOtherContent = new[row]?.words.contains(where: content.contains) ?? false
            return words.contains(where: content.contains) && !(signs.hasRevivedQuery && hasOtherContent)
        }
        let rows: [String]
        if withoutContent.count.isOverHalf(of: old.count) {
            rows = Array(withoutContent.keys)
        } else if hasCollapsed(from: old, to: new, changing: missing.count) {
            rows = Array(missing.keys)
        } else if signs.hasRevivedQuery, variety(of: new) > variety(of: old) {
            return nil
        } else {
            rows = missing.filter { row, words in isBlamed(words, of: old[row], in: row, now: new[row]) }.map(\.key)
        }
        guard let row = rows.max(by: { ($0.isEmpty ? 0 : 1, $1) < ($1.isEmpty ? 0 : 1, $0) }) else { return nil }
        let then = old[row]?.texts ?? []
        let now = new[row]?.texts ?? []
        return Loss(
            deed: deed, form: .otherValues, rows: rows, before: then.filter { !now.contains($0) },
            now: now.filter { !then.contains($0) })
    }

    /// True if the queries show that these words were right.
    private func isBlamed(_ words: Set<String>, of old: WrittenValues?, in row: String, now: WrittenValues?) -> Bool {
        guard let old else { return false }
        let hasContent = words.contains(where: content.contains)
        let hasNumber = words.contains { $0.contains(where: \.isNumber) }
        guard signs.hasDeadQuery else { return signs.readsOtherNumbers && !signs.hasRevivedQuery && hasNumber }
        if old.holdsMarkup { return hasContent }
        // Outside the rows, a script may tell which markup it has met.
        let isReworded = old.marks.first?.kind == "logs" || !(now?.words.isSubset(of: old.words) ?? true)
        return hasContent || hasNumber || !(row.isEmpty && isReworded)
    }

    private func hasCollapsed(from old: Rows, to new: Rows, changing rowCount: Int) -> Bool {
        let shared = old.filter { new[$0.key] != nil }
        guard variety(of: new) == 1, case let count = variety(of: shared), count > 1 else { return false }
        return count >= Self.tellingValueCount || rowCount >= Self.tellingRowCount
    }

    private func variety(of rows: Rows) -> Int { Set(rows.filter { !$0.key.isEmpty }.values.map(\.words)).count }

    /// A row may get the same deed from two queries, of which one has died.
    private func fewer(_ deed: String, from old: Rows, to new: Rows) -> Loss? {
        guard signs.hasDeadQuery, !noise.deeds.contains(deed), ![Trace.Mark.text, "logs"].contains(deed) else {
            return nil
        }
        let rows = old.filter { row, values in values.marks.count > new[row]?.marks.count ?? 0 }
        return rows.isEmpty ? nil : Loss(deed: deed, form: .fewer, rows: Array(rows.keys))
    }

    /// As when each row is taken for a job, since none has an author.
    private func more(_ deed: String, from old: Rows, to new: Rows) -> Loss? {
        guard signs.hasDeadQuery, !signs.hasRevivedQuery, !noise.deeds.contains(deed) else { return nil }
        let rows = new.filter { row, values in
            !row.isEmpty
                && values.marks.contains {
                    $0.isMinor != true && $0.edit.changesPage && !before.edits.contains($0.edit)
                }
        }
        guard let row = rows.keys.min() else { return nil }
        let then = old[row]?.texts ?? []
        let now = (rows[row]?.texts ?? []).filter { !then.contains($0) }
        return Loss(deed: deed, form: .more, rows: Array(rows.keys), now: now)
    }

    /// A filter reads each author, and changes nothing here, since none of ours is on its list.
    private var lostReading: Loss? {
        guard signs.hasDeadQuery else { return nil }
        let now = Set(PageWords.words(in: after.readText))
        let lost = PageWords.words(in: before.readText).first { content.contains($0) && !now.contains($0) }
        return lost.map { Loss(deed: Self.reading, form: .otherValues, rows: [], before: [$0]) }
    }

    /// Without those that add what the other markup has anyway, or copy or remove what it lacks.
    private static func marks(of trace: Trace, neededIn other: Trace) -> [Trace.Mark] {
        let served = Dictionary(
            uniqueKeysWithValues: Set(trace.marks.map(\.row)).map { ($0, other.servedParts(of: $0)) })
        return trace.marks.filter { mark in
            let parts = served[mark.row] ?? []
            return mark.adds.map { !parts.contains($0) } ?? (mark.copies ?? mark.removes).map(parts.contains) ?? true
        }
    }
}

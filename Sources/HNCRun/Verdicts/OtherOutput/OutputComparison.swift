import HNCSupport
import HNParser

/// Compares the other output of two starts on the same content.
struct OutputComparison {
    typealias Slot = OtherOutput.Slot

    /// One slot in which a start is not as it was.
    struct Difference: Sendable {
        enum Kind: Sendable {
            /// What told the rows apart is now the same for all, or gone.
            case lost
            case changed
            /// It has gained text that HN has put beside a value.
            case stray
            /// It gives every row, where it used to choose some.
            case unfiltered
        }

        let slot: Slot
        let kind: Kind
        let rows: Int
        let total: Int
        let example: String

        /// False for one number, or a few rows, on which two starts may well agree by chance.
        var isTelling: Bool { !rows.isFew(of: total) }
    }

    /// From so many rows on, a word that all have is a label.
    private static let fewestRows = 3
    /// HN's words beside a number, which a program may pass on. Not every row has the same, and HN may reword them.
    private static let unitWords = Words.set("point points comment comments minute minutes hour hours day days ago")

    /// By slot, how many words of a row differ between two starts with nothing changed.
    private var chance: [Slot: Int] = [:]
    /// By slot, the numbers outside any row that two markups gave and no repeat altered. Chance beside them hides none.
    private var steadyNumbers: [Slot: Set<UInt64>] = [:]
    let suspectsAnyGain: Bool

    /// - Parameters:
    ///   - markups: One start in each markup. What no two of them agree on depends on the page's size, or on chance.
    ///   - repeats: Starts in one markup.
    ///   - suspectsAnyGain: If true, any text that a row has gained is stray, since the markup is known to wrap values.
    init(markups: [OtherOutput], repeats: [OtherOutput], suspectsAnyGain: Bool = false) {
        self.suspectsAnyGain = suspectsAnyGain
        for slot in Set(markups.flatMap(\.entries.keys)) {
            let runs = markups.compactMap { $0.entries[slot] }
            let pairs = runs.indices.flatMap { first in runs[..<first].map { Self.distance(runs[first], $0) } }
            if runs.count >= Self.fewestRows { chance[slot] = pairs.min() }
            guard slot.kind == nil else { continue }
            let numbers = Dictionary(grouping: runs.flatMap { $0[""]?.words ?? [:] }, by: \.key)
            steadyNumbers[slot] = Set(numbers.filter { $0.value.count > 1 }.keys)
        }
        allowForChance(in: repeats)
    }

    /// - Parameter repeats: Starts in one markup.
    mutating func allowForChance(in repeats: [OtherOutput]) {
        for (first, second) in zip(repeats, repeats.dropFirst()) {
            for slot in Set(first.entries.keys).union(second.entries.keys) {
                let distance = Self.distance(first.entries[slot] ?? [:], second.entries[slot] ?? [:])
                chance[slot] = max(chance[slot] ?? 0, distance)
                let numbers = [first, second].map { $0.entries[slot]?[""]?.words ?? [:] }
                steadyNumbers[slot] = steadyNumbers[slot]?.filter { numbers[0][$0] == numbers[1][$0] }
            }
        }
    }

    func differences(in now: OtherOutput, since before: OtherOutput, served: (String) -> Item?) -> [Difference] {
        let slots = before.entries.keys.filter { now.places.contains($0.place) && !now.times.contains($0) }
        return slots.sorted { "\($0)" < "\($1)" }.compactMap { slot in
            let old = before.entries[slot] ?? [:]
            guard slot.kind != nil else {
                return difference(ofNumbers: now.entries[slot]?[""], since: old[""], in: slot)
            }
            // A key may be left out where it is empty, so a row is known by the others.
            let siblings = now.entries.filter {
                $0.key.place == slot.place && $0.key.kind == slot.kind && ($0.key.key == nil) == (slot.key == nil)
            }
            let rows = Set(siblings.values.flatMap(\.keys)).intersection(old.keys).sorted()
            let pairs = rows.map { Pair(row: $0, old: old[$0] ?? .init(), new: now.entries[slot]?[$0] ?? .init()) }
            return loss(among: pairs, in: slot) ?? strayText(among: pairs, in: slot, served: served)
        }
    }

    private struct Pair {
        let row: String
        let old: OtherOutput.Entry
        let new: OtherOutput.Entry

        var lost: [UInt64: Int] { old.words.without(new.words) }
        var gained: [UInt64: Int] { new.words.without(old.words) }

        var example: String {
            let texts = OutputComparison.example(from: old.texts.flatMap(\.lines), to: new.texts.flatMap(\.lines))
            return "item \(row): \(texts)"
        }
    }

    private func loss(among pairs: [Pair], in slot: Slot) -> Difference? {
        let allowed = chance[slot] ?? 0
        let labels = Self.labels(in: pairs.map(\.old))
        let keptLabels = labels.shared(with: Self.labels(in: pairs.map(\.new)))
        let worse = pairs.filter { pair in
            guard !pair.old.isBlank else { return false }
            if pair.new.isBlank, pair.lost.total > allowed { return true }
            let values = pair.old.words.without(labels).filter { !Self.unitWords.contains($0.key) }
            return values.without(pair.new.words.without(keptLabels)).total > allowed
        }
        guard let first = worse.first else { return nil }
        let hasOneValue = Set(worse.map { Set($0.gained.keys) }).count == 1 && worse.count >= Self.fewestRows
        let isLost = hasOneValue || worse.allSatisfy { $0.new.isBlank || $0.gained.isEmpty }
        return Difference(
            slot: slot, kind: isLost ? .lost : .changed, rows: worse.count, total: pairs.count, example: first.example)
    }

    private static func labels(in rows: [OtherOutput.Entry]) -> [UInt64: Int] {
        rows.count < fewestRows ? [:] : rows.reduce(rows[0].words) { $0.shared(with: $1.words) }
    }

    private func strayText(among pairs: [Pair], in slot: Slot, served: (String) -> Item?) -> Difference? {
        let worse = pairs.filter { pair in
            guard pair.lost.total <= chance[slot] ?? 0, !pair.old.isBlank else { return false }
            let old = pair.old.texts.joined()
            let new = pair.new.texts.joined()
            if suspectsAnyGain {
                return pair.gained.total > chance[slot] ?? 0 || new.count { $0 == "&" } > old.count { $0 == "&" }
            }
            return served(pair.row).map { Self.hasGainedNeighbour(new, since: old, of: $0) } ?? false
        }
        return worse.first.map {
            Difference(slot: slot, kind: .stray, rows: worse.count, total: pairs.count, example: $0.example)
        }
    }

    /// A program that takes the element around a value gets what HN writes after it, with HN's own signs.
    private static func hasGainedNeighbour(_ new: String, since old: String, of item: Item) -> Bool {
        guard let story = item.story else { return false }
        let site = story.site.map { (value: story.title ?? "", following: "(\($0))") }
        let links = story.score.map { (value: "\($0) point", following: "| hide") }
        return [site, links].compactMap(\.self).contains { value, following in
            func signs(in text: String) -> Int { text.count { $0 == following.first } }
            return old.contains(literal: String(value.prefix(10))) && new.contains(literal: following)
                && signs(in: new) > signs(in: old)
        }
    }

    private func difference(ofNumbers now: OtherOutput.Entry?, since before: OtherOutput.Entry?, in slot: Slot)
        -> Difference?
    {
        let pair = Pair(row: "", old: before ?? .init(), new: now ?? .init())
        let allowed = chance[slot] ?? 0
        let hasLost = pair.lost.total > allowed || !steadyNumbers[slot, default: []].isDisjoint(with: pair.lost.keys)
        // A start that gives more numbers has counted something that the other could not.
        guard hasLost, pair.gained.total <= max(pair.lost.total, allowed) else { return nil }
        let lines = pair.old.texts.filter { Words($0).hashes.contains { pair.lost[$0] != nil } }
        return Difference(
            slot: slot, kind: pair.gained.total <= allowed ? .lost : .changed, rows: 0, total: 0,
            example: Self.example(from: lines, to: pair.new.texts.filter { !pair.old.texts.contains($0) }))
    }

    /// The first line that is gone, and the one most like it that has come.
    private static func example(from old: [String], to new: [String]) -> String {
        let gone = old.first { !new.contains($0) } ?? old.first ?? ""
        let own = Set(gone.words)
        let come = new.filter { !old.contains($0) }.max {
            own.intersection($0.words).count < own.intersection($1.words).count
        }
        guard let come, !come.isEmpty else { return "before \(FieldValue.text("").showing(gone)), now nothing" }
        let contrast = Contrast(gone, come)
        return "before \(contrast.first), now \(contrast.second)"
    }

    /// How many words of a row may differ. Where that varies by row, the next start may well exceed the most seen.
    private static func distance(_ first: [String: OtherOutput.Entry], _ second: [String: OtherOutput.Entry]) -> Int {
        let counts = first.compactMap { row, entry in
            second[row].map { max(entry.words.without($0.words).total, $0.words.without(entry.words).total) }
        }.sorted()
        guard let most = counts.last else { return 0 }
        let spread = most - counts[counts.count / 2]
        return most + spread
    }
}

/// A word may stand in a text several times.
extension [UInt64: Int] {
    fileprivate var total: Int { values.reduce(0, +) }

    fileprivate func without(_ other: Self) -> Self {
        var rest = self
        for (word, count) in self { rest[word] = count > other[word] ?? 0 ? count - (other[word] ?? 0) : nil }
        return rest
    }

    fileprivate func shared(with other: Self) -> Self { without(without(other)) }
}

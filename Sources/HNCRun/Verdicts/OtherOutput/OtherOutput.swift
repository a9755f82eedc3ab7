import HNCBytes
import HNCContracts
import HNCSupport
import HNParser

/// What a program gave that we have no truth for, such as a count or an age in hours. It is kept by row, so that it can
/// be compared between two starts whatever their order.
struct OtherOutput: Sendable {
    /// One key of some records, or the plain text of one kind of row.
    struct Slot: Hashable, Sendable {
        let place: String
        /// Nil for what belongs to no row. Of that, only the numbers are kept.
        let kind: Item.Kind?
        /// Nil for plain text.
        var key: String?
    }

    /// What one row has in one slot.
    struct Entry: Sendable {
        /// Hashes of its words, with how often each stands there.
        var words: [UInt64: Int] = [:]
        /// The lines or values that have them, for a message.
        var texts: [String] = []
        var isBlank = true
    }

    private static let longestText = 300
    private static let textLimit = 200
    /// Whether a row has these links is up to the markup.
    private static let controlWords = Words.set(ControlWords.all.joined(separator: " "))

    /// By slot and row.
    private(set) var entries: [Slot: [String: Entry]] = [:]
    /// The slots that hold a row's time, which may rightly be spelled otherwise in each markup.
    private(set) var times: Set<Slot> = []
    /// For a program that was stopped, and may have given a row any number of times.
    var keepsFirstRecordOnly = false
    private let measurements = Measurements()

    mutating func add(_ record: Record, of item: Item?, in place: String, times keys: Set<JSONPath>) {
        for key in record.leaves where !Measurements.isAboutRun(Words(key.description).all) {
            let value = key.value(in: record.value) ?? .null
            let text = value.shownText
            let bytes = Array(text.utf8)
            guard MarkupCopies.ranges(in: bytes).isEmpty else { continue }
            let words = measurements.removed(from: Words(bytes).all[...])
            guard let item else {
                addNumbers(words, in: place, text: "\(key): \(text)")
                continue
            }
            let slot = Slot(place: place, kind: item.kind, key: key.description)
            if keys.contains(key) { times.insert(slot) }
            add(words, of: item, to: slot, text: text, isBlank: value.isBlank)
        }
    }

    mutating func add(_ layout: TextLayout, of bytes: [UInt8], words: Words, in place: String, served: ServedRows) {
        var records = layout.anchors.indices.map { Self.lines(in: layout.range(ofRecord: $0), of: words) }
        var loose = Self.lines(in: 0..<(records.first?.first?.lowerBound ?? words.all.count), of: words)
        // What follows the last record is no part of it.
        if let last = records.last, let usual = records.dropLast().map(\.count).min(), last.count > usual {
            loose += last[usual...]
            records[records.count - 1] = Array(last[..<usual])
        }
        func text(of line: Range<Int>) -> String {
            let start = bytes.start(before: Int(words.all[line.lowerBound].offset), limit: 3) { !$0.isSpace }
            let limit = min(
                words.all[line.upperBound...].first.map { Int($0.offset) } ?? bytes.count, start + Self.longestText)
            return String(decoding: bytes[start..<limit].prefix { !$0.endsLine }, as: UTF8.self)
        }
        for (anchor, lines) in zip(layout.anchors, records) {
            guard let item = served.item(anchor.row) else { continue }
            let own = lines.filter { $0.contains(anchor.position) || !Measurements.isAboutRun(words.all[$0]) }
            add(
                own.flatMap { measurements.removed(from: words.all[$0]) }, of: item,
                to: Slot(place: place, kind: item.kind),
                text: own.prefix(10).map(text(of:)).joined(separator: "\n"), isBlank: false)
        }
        for line in loose {
            let rest = Measurements.withoutNamed(words.all[line])
            addNumbers(measurements.removed(from: rest[...]), in: place, text: text(of: line))
        }
    }

    /// A file whose name is left to chance is in no other start.
    var places: Set<String> { Set(entries.keys.map(\.place)) }

    mutating func add(_ other: OtherOutput) {
        entries.merge(other.entries) { own, more in own.merging(more) { first, _ in first } }
        times.formUnion(other.times)
    }

    private static func lines(in range: Range<Int>, of words: Words) -> [Range<Int>] {
        let starts = range.filter { $0 == range.lowerBound || words.all[$0].line != words.all[$0 - 1].line }
        return zip(starts, starts.dropFirst() + [range.upperBound]).map { $0..<$1 }
    }

    private mutating func add(_ words: [Words.Word], of item: Item, to slot: Slot, text: String, isBlank: Bool) {
        guard !keepsFirstRecordOnly || entries[slot]?[item.row] == nil else { return }
        // Only some markups have the Unix time beside the other.
        let unixTime = (item.story?.time ?? item.comment?.time).map { UInt64(hashing: String($0).utf8) }
        var entry = entries[slot]?[item.row] ?? Entry()
        for word in words where word.hash != unixTime && !Self.controlWords.contains(word.hash) {
            entry.words[word.hash, default: 0] += 1
        }
        if entry.texts.count < Self.textLimit { entry.texts.append(String(text.prefix(Self.longestText))) }
        entry.isBlank = entry.isBlank && isBlank
        entries[slot, default: [:]][item.row] = entry
    }

    /// A zero is what is left of a count, so it is not kept. Nor are the digits in a name.
    private mutating func addNumbers(_ words: [Words.Word], in place: String, text: @autoclosure () -> String) {
        guard !keepsFirstRecordOnly else { return }
        let slot = Slot(place: place, kind: nil)
        for word in words where word.isNumber && word.length > 0 && !word.isJoined {
            entries[slot, default: [:]]["", default: Entry()].words[word.hash, default: 0] += 1
        }
        guard entries[slot]?[""]?.texts.count ?? 0 < Self.textLimit else { return }
        entries[slot, default: [:]]["", default: Entry()].texts.append(String(text().prefix(Self.longestText)))
    }
}

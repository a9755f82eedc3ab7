import HNCBytes
import HNCContracts
import HNCSupport
import HNParser

/// What the records of a plain text call by a field's name: "Score: 0", "0 points" or "by None". Such a label is a key.
struct TextLabels {
    private static let longestLabelledValue = 300

    /// By field and row.
    private var texts: [Field: [String: String]] = [:]
    private let bytes: [UInt8]
    private let words: [Words.Word]
    private let served: ServedRows

    init(in bytes: [UInt8], words text: Words, layout: TextLayout, served: ServedRows) {
        self.bytes = bytes
        words = text.all
        self.served = served
        guard let kind = layout.anchors.first.flatMap({ served.item($0.row) })?.kind else { return }
        let names = Field.all(of: kind).flatMap { field in
            field.usualNames.flatMap { Words($0).hashes }.map { ($0, field) }
        }
        let fields = Dictionary(names) { first, _ in first }
        for (index, anchor) in layout.anchors.enumerated() {
            let own = Set(served.item(anchor.row)?.prose.flatMap { Words($0).hashes } ?? [])
            for position in layout.range(ofRecord: index) where !own.contains(words[position].hash) {
                guard let field = fields[words[position].hash], texts[field]?[anchor.row] == nil,
                    !isInOtherLink(at: position)
                else { continue }
                texts[field, default: [:]][anchor.row] = value(ofLabelAt: position, for: field)
            }
        }
    }

    /// Nil if the field's label is right, or may mean something else.
    /// - Parameters:
    ///   - field: What the label is named like.
    ///   - all: The rows that have a record.
    ///   - isGivenElsewhere: True if the records have the right value. Then only a swap of two labels is a fault.
    /// - Returns: What stands under the label.
    func wrongColumn(of field: Field, for all: [Item], isGivenElsewhere: Bool) -> RecordTable.Column? {
        let own = texts[field] ?? [:]
        let items = all.filter { own[$0.row] != nil }
        guard !items.isEmpty, items.count.isMost(of: all.count), !label(field, holds: field, in: items) else {
            return nil
        }
        let held = Field.all(of: field.owner).first {
            KeyNames.isMixup(of: $0, named: field) && label(field, holds: $0, in: items)
        }
        if isGivenElsewhere {
            guard let held, label(held, holds: field, in: items) else { return nil }
        } else if held == nil {
            let values = items.map { JSON.string(own[$0.row] ?? "") }
            let mayBeItsOwn = field.has(.derivable) && !values.allSatisfy(\.isBlank)
            guard !mayBeItsOwn, KeyMapping.isMeant(field, by: values, for: items, served: served) else { return nil }
        }
        return RecordTable.Column(
            field: field, key: JSONPath(field.name), values: all.map { own[$0.row].map(JSON.string) })
    }

    /// In `user?id=pg` or a story's own link, a parameter is no label. In a thread's link it is.
    private func isInOtherLink(at position: Int) -> Bool {
        let start = Int(words[position].offset)
        return bytes[at: start - 1].isAny(of: "?&") && !bytes[..<start].suffix(5).elementsEqual("item?".utf8)
    }

    private func label(_ named: Field, holds held: Field, in items: [Item]) -> Bool {
        let count = items.count { item in texts[named]?[item.row].flatMap { held.value(in: item)?.matches($0) } ?? false
        }
        return count.isOverHalf(of: items.count)
    }

    private func value(ofLabelAt position: Int, for field: Field) -> String? {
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

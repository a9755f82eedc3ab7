import Findings
import HNModel
import HNParser

/// One settled value of one row, as a pin or the API has it and as a page has it now.
struct ValuePair {
    private static let shownLength = 70
    private static let shownBeforeDifference = 20

    let id: Int?
    let field: Field
    let expected: FieldValue
    let found: FieldValue?
    var differs: Bool

    /// Nil if one of the two may have been the reader's own, and scrubbed.
    init?(id: Int?, _ field: Field, expected: FieldValue, found: FieldValue?) {
        guard ![expected, found].contains(where: { $0?.plain.contains(Scrubber.readerName) ?? false }) else {
            return nil
        }
        self.id = id
        self.field = field
        self.expected = expected
        self.found = found
        differs = found.map { !$0.saysTheSame(as: expected) } ?? true
    }

    /// True if the two have the same letters. People who edit change words, and HN changes how it writes them.
    var isRespelled: Bool {
        func letters(_ value: FieldValue) -> [UInt8] {
            Entities.decoding(value.plain).letters
        }
        return differs && found.map(letters) == letters(expected)
    }

    var isEscapedTwice: Bool {
        guard differs, let found = found?.plain, found != expected.plain else { return false }
        return Entities.decoding(found).equalsButForSpaces(expected.plain)
    }

    /// True if the page has only the start of a text, and marks that with dots.
    var isCutShort: Bool {
        guard differs, let found = found?.plain, let dots = ["…", "..."].first(where: found.hasSuffix) else {
            return false
        }
        // An author may have ended on dots, and gone on later.
        return !expected.plain.hasPrefix(found) && expected.plain.hasPrefix(String(found.dropLast(dots.count)).trimmed)
    }

    /// Both in quotes, from a little before their first difference, which may lie deep in a long text.
    var excerpts: (expected: String, found: String) {
        let isInMarkup = found?.plain == expected.plain
        let expected = Self.text(of: expected, withMarkup: isInMarkup)
        let found = found.map { Self.text(of: $0, withMarkup: isInMarkup) }
        let skipped = max(0, zip(expected, found ?? "").prefix { $0 == $1 }.count - Self.shownBeforeDifference)
        func excerpt(_ text: String) -> String {
            "\"" + (skipped > 0 ? "…" : "") + String(text.dropFirst(skipped)).clipped(to: Self.shownLength) + "\""
        }
        return (excerpt(expected), found.map(excerpt) ?? "absent")
    }

    private static func text(of value: FieldValue, withMarkup: Bool) -> String {
        if withMarkup, case .richText(let text) = value { return text.html }
        guard case .time(let time) = value else { return value.plain }
        return CivilTime.iso(time)
    }
}

extension [ValuePair] {
    /// How often each settled field of these kinds was compared.
    func comparisons(of kinds: [Item.Kind], by subject: String) -> [Comparison] {
        let rows = Dictionary(grouping: self, by: \.field).mapValues(\.count)
        return kinds.map { kind in
            let settled = Field.all(of: kind).filter { $0.life == .settles }
            let counts = settled.map { Comparison.Count($0.name, rows: rows[$0] ?? 0) }
            return Comparison("\(subject) \(kind.plural)", counts: counts)
        }
    }
}

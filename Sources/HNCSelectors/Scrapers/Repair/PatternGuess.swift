/// Regular expressions that take a value out of the text around it, on this row and perhaps on others.
struct PatternGuess {
    private static let longestAffix = 80

    private let before: Substring
    private let after: Substring

    init(around range: Range<String.Index>, in text: String) {
        before = text[..<range.lowerBound]
        after = text[range.upperBound...]
    }

    /// By the words on both sides, and then by those on one.
    func ofNumber(isCount: Bool) -> [String] {
        let digits = isCount ? #"(\d[\d,]*)"# : #"(\d+)"#
        let start = before.isEmpty ? "^" : label
        let unit = after.prefixMatch(of: /(\s*)([A-Za-z]+)/).map { Self.literal($0.1 + Self.stem(of: $0.2)) }
        guard let unit else { return [start + digits] }
        return [start + digits + unit] + (before.isEmpty ? [] : [digits + unit, start + digits])
    }

    /// What stands around the text is taken as it is, and then as any words of that shape. A single word may also be
    /// known by its label alone.
    func ofText(isOneWord: Bool) -> [String] {
        let whole = sides.map { "^\($0.start)(.*)\($0.end)$" }
        let ending = after.count == 1 ? Self.literal(after) + "$" : ""
        let labelled = isOneWord && !label.isEmpty ? [label + #"([\w./-]+)"# + ending] : []
        return whole + labelled
    }

    /// These also take a text that has nothing around it.
    var lenientOfText: [String] {
        func optional(_ part: String) -> String { part.isEmpty ? "" : "(?:\(part))?" }
        return sides.map { "^\(optional($0.start))(.*?)\(optional($0.end))$" }
    }

    private var sides: [(start: String, end: String)] {
        guard before.count + after.count <= Self.longestAffix else { return [] }
        return [Self.literal, Self.shape].map { ($0(before), $0(after)) }
    }

    /// The word or the signs just before the value.
    private var label: String {
        let words = before.firstMatch(of: /(?:[^\w\s]{0,2}[A-Za-z_-]+[^\w\s]{0,2}\s?|[^\w\s]{1,2}\s?)$/)
        return Self.literal(words?.output ?? "")
    }

    /// "repl" for both "reply" and "replies".
    private static func stem(of word: Substring) -> Substring {
        let ending = ["ies", "s", "y"].first { word.hasSuffix($0) && word.count > $0.count + 1 }
        return word.dropLast(ending?.count ?? 0)
    }

    /// Numbers, spaces and the sign that opens a query's parameter vary even so.
    private static func literal(_ text: Substring) -> String {
        let escaped = String(text).replacing(/[\\^$.|?*+()\[\]{}]/) { "\\" + $0.output }
        return escaped.replacing(/^(?:\\\?|&)(?=\w+=)/, with: "[?&]").replacing(/\d+/, with: #"\d+"#)
            .replacing(/\s+/, with: #"\s+"#)
    }

    private static func shape(_ text: Substring) -> String {
        text.split(separator: /\w[\w.\/-]*/, omittingEmptySubsequences: false).map(literal).joined(
            separator: #"[\w./-]+"#)
    }
}

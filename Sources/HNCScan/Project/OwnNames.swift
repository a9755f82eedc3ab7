import HNCBytes

/// HN's classes, ids and links that a file has without searching for them, and so may give to elements of its own.
///
/// There are too many ways to make an element to list them. So each mention counts that is not known to be harmless.
struct OwnNames: Sendable {
    /// What the reading of a file has shown about its parts.
    struct Parts {
        /// Comments, messages, keys of data, and what is searched for.
        var harmless: [Range<Int>] = []
        /// The other strings and embedded styles.
        var strings: [Range<Int>] = []
    }

    private static let reach = 80

    /// Those that it gives as the value of a class or an id, as in `class="hnuser"` or `classList.add("hnuser")`.
    private(set) var written: Set<String> = []
    /// Those, the starts of its links such as `user?id=`, and every other mention.
    private(set) var mentioned: Set<String> = []

    init() {}

    init(in source: [UInt8], of language: Language, parts: Parts, among names: MarkupNames) {
        var harmless = Ranges(parts.harmless)
        var strings = Ranges(parts.strings)
        // A stylesheet's mixins, and the templates of languages that we do not know, need no quotes.
        let isAllText = language.isStylesheet || language.isUnknown
        var start = source.end(from: 0) { !$0.isOfName }
        while start < source.count {
            let end = source.end(from: start, while: Self.isOfWord)
            defer { start = source.end(from: end) { !$0.isOfName } }
            let isLink = source[at: end] == UInt8(ascii: "?")
            guard isLink || names.hasClassOrID(source[start..<end]), !harmless.contain(start) else { continue }
            let isInString = strings.contain(start)
            // A notebook also holds the pages that its code once printed.
            guard isInString || language.grammar != .notebook else { continue }
            let attribute = Self.attribute(givenValueAt: start, in: source)
            let word = source.text(start..<end)
            if isLink {
                if attribute == "href" { mentioned.formUnion(Self.linkStart(at: start, in: source).map { [$0] } ?? []) }
            } else if attribute.contains(literal: "class") || (attribute == "id" && names.isID(word)) {
                written.insert(MarkupNames.plain(word))
            } else if language.isStylesheet, source[at: start - 1].isAny(of: ".#") {
                mentioned.insert(word)
            } else if names.isDistinctive(word), isInString || isAllText || Self.followsClass(start, in: source) {
                mentioned.insert(word)
            }
        }
        mentioned.formUnion(written)
    }

    /// `user?id=` of `user?id=ada`.
    static func linkStart(at start: Int, in source: [UInt8]) -> String? {
        let mark = source.end(from: start, while: \.isOfName)
        let keyEnd = source.end(from: mark + 1, while: \.isOfName)
        let isQuery =
            mark > start && source[at: mark] == UInt8(ascii: "?") && source[at: keyEnd] == UInt8(ascii: "=")
        return isQuery ? source.text(start..<keyEnd + 1) : nil
    }

    private static func isOfWord(_ byte: UInt8) -> Bool { byte.isOfName || byte == UInt8(ascii: "-") }

    /// In lower case, the name before a value and its fellows: `classname` for `b` in `className = "a b"`.
    private static func attribute(givenValueAt value: Int, in source: [UInt8]) -> String {
        let list = source.start(before: value, limit: reach) { isOfWord($0) || $0 == UInt8(ascii: " ") }
        // `title` of `class="a" title="b"` follows the quote that closes a value.
        guard source[at: list - 1].isAny(of: "\"'`") ? !closesValue(list - 1, in: source) : list == value else {
            return ""
        }
        let signs = source.start(before: list, limit: reach) { $0.isAny(of: "\"'`\\=:(,{[]+ ") }
        let name = source.text(source.start(before: signs) { $0.isOfName || $0.isAny(of: ".") }..<signs).lowercased()
        if name.contains(literal: "class") { return name }
        let isAssigned = source[signs..<list].contains { $0.isAny(of: "=:") } || name == "href"
        return isAssigned ? name.words.last ?? "" : ""
    }

    private static func closesValue(_ quote: Int, in source: [UInt8]) -> Bool { source[at: quote - 1].isOfName }

    /// As in `classNames({ active, hnuser: true })`.
    private static func followsClass(_ start: Int, in source: [UInt8]) -> Bool {
        let lineStart = source.start(before: start, limit: reach) { !$0.endsLine }
        return source.text(lineStart..<start).lowercased().contains(anyOf: [
            "classname", "classlist", "class=", "clsx(",
        ])
    }
}

/// Parts of a file, to be asked about rising offsets.
private struct Ranges {
    private var rest: ArraySlice<Range<Int>>

    init(_ ranges: [Range<Int>]) { rest = ranges.sorted { $0.lowerBound < $1.lowerBound }[...] }

    mutating func contain(_ offset: Int) -> Bool {
        rest = rest.drop { $0.upperBound <= offset }
        return rest.first?.contains(offset) ?? false
    }
}

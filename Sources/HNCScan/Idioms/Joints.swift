import HNCBytes

/// Whether the code joins other text to a literal, as in `"a" + b`, PHP's `"a" . $b` and Python's `"a" "b"`.
struct Joints {
    let isJoinedBefore: Bool
    let isJoinedAfter: Bool
    /// True if the next literal goes on with its last word, as in `".hnuser" + "Card"`.
    let continuesWord: Bool

    init(of literal: Literal, in source: [UInt8], of family: Language.Family) {
        let signs: StaticString = family == .php ? "." : "+"
        let before = source.start(before: literal.extent.lowerBound, while: \.isSpace) - 1
        let after = source.end(from: literal.extent.upperBound, while: \.isSpace)
        // Outside a call, a string on the next line is another statement.
        let mayAdjoin = literal.call != nil
        isJoinedBefore =
            source[at: before].isAny(of: signs) || (mayAdjoin && source[at: before].isQuote)
            || (source[at: before] == UInt8(ascii: "=") && source[at: before - 1].isAny(of: signs))
        isJoinedAfter = source[at: after].isAny(of: signs) || (mayAdjoin && source[at: after].isQuote)
        let next = source.end(from: after) { $0.isSpace || $0.isAny(of: signs) }
        let nextSign = source[at: next + 1]
        continuesWord =
            isJoinedAfter && source[at: next].isQuote && source[at: literal.content.upperBound - 1].isOfName
            && (nextSign.isOfName || nextSign == UInt8(ascii: "-"))
    }
}

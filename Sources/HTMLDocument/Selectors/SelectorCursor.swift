/// Reads a selector's characters, names and quoted texts, and points errors at their column.
struct SelectorCursor {
    private static let lengthLimit = 1000

    private(set) var position = 0
    private let source: [Unicode.Scalar]

    init(_ text: String) throws(SelectorError) {
        source = Array(text.unicodeScalars)
        guard source.count <= Self.lengthLimit else {
            let reason = "the selector is over the limit of \(Self.lengthLimit) characters"
            throw SelectorError(column: 1, reason: reason, source: Self.text(of: source.prefix(40)))
        }
    }

    var next: Unicode.Scalar? { position < source.count ? source[position] : nil }

    var isAtName: Bool { next.map(Self.isNamePart) ?? false }

    mutating func take(_ scalar: Unicode.Scalar) -> Bool {
        guard next == scalar else { return false }
        position += 1
        return true
    }

    /// Takes the next character if the table has it.
    mutating func take<Meaning>(oneOf table: [Unicode.Scalar: Meaning]) -> Meaning? {
        guard let next, let meaning = table[next] else { return nil }
        position += 1
        return meaning
    }

    mutating func expect(_ scalar: Unicode.Scalar) throws(SelectorError) {
        guard take(scalar) else { throw error("expected \"\(scalar)\"") }
    }

    /// Returns whether there was any.
    @discardableResult
    mutating func skipSpace() -> Bool {
        let start = position
        while next?.properties.isWhitespace == true { position += 1 }
        return position > start
    }

    /// All before the next `end`, which is left unread.
    mutating func text(upTo end: Unicode.Scalar) -> String {
        let start = position
        while let next, next != end { position += 1 }
        return Self.text(of: source[start..<position])
    }

    mutating func name() throws(SelectorError) -> String {
        var name = ""
        while isAtName { name.unicodeScalars.append(try character()) }
        guard !name.isEmpty else { throw error("expected a name") }
        return name
    }

    /// Nil if no quote comes next.
    mutating func quoted() throws(SelectorError) -> String? {
        let start = position
        guard let quote = next, take("\"") || take("'") else { return nil }
        var text = ""
        while !take(quote) {
            guard next != nil else { throw error("the quote is not closed", at: start) }
            text.unicodeScalars.append(try character())
        }
        return text
    }

    func error(_ reason: String, at start: Int? = nil) -> SelectorError {
        SelectorError(column: (start ?? position) + 1, reason: reason, source: Self.text(of: source))
    }

    /// One character, or the one that an escape stands for.
    private mutating func character() throws(SelectorError) -> Unicode.Scalar {
        if take("\\"), let escaped = hexadecimalEscape() { return escaped }
        guard let next else { throw error("expected a character after \"\\\"") }
        position += 1
        return next
    }

    private mutating func hexadecimalEscape() -> Unicode.Scalar? {
        let digits = source[position...].prefix(6).prefix(while: \.properties.isASCIIHexDigit)
        guard let value = UInt32(Self.text(of: digits), radix: 16) else { return nil }
        position += digits.count
        _ = take(" ")
        return Unicode.Scalar(value) ?? "\u{FFFD}"
    }

    /// Typographic quotes and no-break spaces arrive by pasting, and as part of a name they would match nothing.
    private static func isNamePart(_ scalar: Unicode.Scalar) -> Bool {
        guard scalar.isASCII else { return !scalar.properties.isWhitespace && !scalar.properties.isQuotationMark }
        let byte = UInt8(ascii: scalar)
        return byte.isLetter || byte.isDigit || "-_\\".utf8.contains(byte)
    }

    private static func text(of scalars: some Sequence<Unicode.Scalar>) -> String {
        String(String.UnicodeScalarView(scalars))
    }
}

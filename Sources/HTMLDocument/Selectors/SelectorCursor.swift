import HNCBytes

/// Reads a selector's characters, names and quoted texts, and points errors at their column.
package struct SelectorCursor {
    private static let lengthLimit = 1000

    package private(set) var position = 0
    private let source: [Unicode.Scalar]

    package init(_ text: String) throws(SelectorError) {
        source = Array(text.unicodeScalars)
        guard source.count <= Self.lengthLimit else {
            let reason = "the selector is over the limit of \(Self.lengthLimit) characters"
            throw SelectorError(column: 1, reason: reason, source: Self.text(of: source.prefix(40)))
        }
    }

    package var next: Unicode.Scalar? { position < source.count ? source[position] : nil }

    package var isAtName: Bool { next.map(Self.isNamePart) ?? false }

    package mutating func take(_ scalar: Unicode.Scalar) -> Bool {
        guard next == scalar else { return false }
        position += 1
        return true
    }

    /// Takes a word if it comes next, in any letter case.
    package mutating func take(word: String) -> Bool {
        let count = word.unicodeScalars.count
        guard Self.text(of: source[position...].prefix(count)).lowercased() == word else { return false }
        position += count
        return true
    }

    /// Takes the next character if the table has it.
    package mutating func take<Meaning>(oneOf table: [Unicode.Scalar: Meaning]) -> Meaning? {
        guard let next, let meaning = table[next] else { return nil }
        position += 1
        return meaning
    }

    package mutating func expect(_ scalar: Unicode.Scalar) throws(SelectorError) {
        guard take(scalar) else { throw error("expected \"\(scalar)\"") }
    }

    /// Returns whether there was any.
    @discardableResult
    package mutating func skipSpace() -> Bool {
        let start = position
        while next?.properties.isWhitespace == true { position += 1 }
        return position > start
    }

    /// Nil at the end of a chain of steps.
    package mutating func combinator() -> Step.Combinator? {
        let hasSpace = skipSpace()
        if let written = take(oneOf: Step.Combinator.bySign) { return written }
        guard hasSpace, let next, next != ",", next != ")" else { return nil }
        return .descendant
    }

    /// The next characters that pass the test.
    package mutating func text(while isWanted: (Unicode.Scalar) -> Bool) -> String {
        let start = position
        while let next, isWanted(next) { position += 1 }
        return Self.text(of: source[start..<position])
    }

    /// What stands between a bracket and its partner, as written. Brackets that are quoted or escaped do not count.
    package mutating func enclosed(by opening: Unicode.Scalar, _ closing: Unicode.Scalar) throws(SelectorError)
        -> String
    {
        try expect(opening)
        let start = position
        var depth = 1
        while let next {
            if try quoted() != nil { continue }
            position += next == "\\" ? min(2, source.count - position) : 1
            if next == opening { depth += 1 }
            if next == closing { depth -= 1 }
            if depth == 0 { return Self.text(of: source[start..<position - 1]) }
        }
        throw error("expected \"\(closing)\"")
    }

    package mutating func name() throws(SelectorError) -> String {
        var name = ""
        while isAtName { name.unicodeScalars.append(try character()) }
        guard !name.isEmpty else { throw error("expected a name") }
        return name
    }

    /// Nil if no quote comes next.
    package mutating func quoted() throws(SelectorError) -> String? {
        let start = position
        guard let quote = next, take("\"") || take("'") else { return nil }
        var text = ""
        while !take(quote) {
            guard next != nil else { throw error("the quote is not closed", at: start) }
            text.unicodeScalars.append(try character())
        }
        return text
    }

    package func error(_ reason: String, at start: Int? = nil) -> SelectorError {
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

import HNCBytes

/// Finds the strings in source code, in one pass that a `Language` drives.
struct LiteralReader {
    /// Strings in interpolations in strings. Deeper ones are read as text.
    private static let nestingLimit = 16

    /// By where they end, so a string follows those in its interpolations.
    var literals: [Literal] = []
    private(set) var comments: [Range<Int>] = []
    /// Where a string or a comment starts that the file never closes. What follows it was not read.
    var unclosed: Int?
    /// The quotes that their lines never close. The strings of such a line may be misread.
    private(set) var strayQuotes: [Int] = []
    let source: [UInt8]
    let language: Language
    var offset = 0
    /// False once a `<` has turned out to open no element, which costs a reading of the whole rest.
    var readsElements = true
    /// For each open bracket, the call that it is in.
    private var calls: [Int?] = []
    /// The strings in whose interpolations the reader is.
    private var outerQuotes: [Quote] = []
    /// The heredocs that follow the current line, and have been read.
    var heredocs = 0..<0

    init(_ source: [UInt8], in language: Language) {
        self.source = source
        self.language = language
        switch language.grammar {
        case .code, .unknown:
            readCode()
        case .template:
            offset = source.offset(of: Array("<?".utf8)) ?? source.count
            readCode()
        case .page, .component:
            readPage()
        case .notebook:
            readCode()
            keepCodeCells()
        case .stylesheet, .indentedStylesheet:
            let stylesheet = StylesheetReader(source, in: language)
            literals = stylesheet.selectors
            comments = stylesheet.comments
        }
    }

    /// A notebook also has prose and what its code once printed.
    private mutating func keepCodeCells() {
        var key = ""
        var isCode = true
        literals = literals.compactMap { literal in
            let text = source.text(literal.content.prefix(20))
            guard source[at: literal.extent.upperBound] != UInt8(ascii: ":") else {
                key = text
                return nil
            }
            if key == "cell_type" { isCode = text == "code" }
            var line = literal
            line.language = .python
            return key == "source" && isCode ? line : nil
        }
    }

    var call: Int? { calls.last ?? nil }

    /// Reads to the end, or in an interpolation to just after the bracket that closes it.
    private mutating func readCode() {
        let floor = calls.count
        while true {
            offset = source.end(from: offset) { [isNotable = language.isNotable] byte in !isNotable[Int(byte)] }
            guard offset < source.count else { return }
            if heredocs.contains(offset) {
                offset = heredocs.upperBound
                continue
            }
            if readToken() { continue }
            let sign = Unicode.Scalar(source[offset])
            offset += 1
            if sign == "(" {
                calls.append(offset - 1)
            } else if sign == "{" {
                calls.append(byte(before: offset - 1).isAny(of: "(,=:") ? call : nil)
            } else if sign == ")" || sign == "}" {
                if calls.count > floor { calls.removeLast() } else if !outerQuotes.isEmpty { return }
            }
        }
    }

    /// The last byte that is no space.
    private func byte(before end: Int) -> UInt8 { source[at: source.start(before: end, while: \.isSpace) - 1] }

    private mutating func readToken() -> Bool {
        // A prefix such as `r` is one only at the start of a name.
        if source[offset].isLetter, source[at: offset - 1].isOfName { return false }
        for token in language.tokens[Int(source[offset])] where source.has(token.opening, at: offset) {
            switch token {
            case .comment(let comment): skip(comment)
            case .string(let quote): read(quote)
            case .character: skipCharacter()
            case .pattern: return readPattern()
            case .heredoc(let opening): return readHeredoc(after: opening)
            case .element: return startsValue && readElement()
            case .plainValue(let opening): return readPlainValue(after: opening)
            case .dottedWord: return readDottedWord()
            }
            return true
        }
        return false
    }

    mutating func skip(_ comment: Language.Comment) {
        guard let end = comment.end(in: source, from: offset) else {
            // A page at the end of a PHP file needs no closing.
            if language.grammar != .template { unclosed = unclosed ?? offset }
            offset = source.count
            return
        }
        // Around PHP's code stands a page, which is only read as a comment.
        if source[offset] != UInt8(ascii: "?") { comments.append(offset..<end) }
        offset = end
    }

    private mutating func skipCharacter() {
        let isEscape = source[at: offset + 1] == .backslash
        let afterFirst = source.end(from: offset + (isEscape ? 3 : 2)) { byte in
            byte & 0xC0 == 0x80 || (isEscape && (byte.isOfName || byte.isAny(of: "{}")))
        }
        offset = source[at: afterFirst] == UInt8(ascii: "'") ? afterFirst + 1 : offset + 1
    }

    mutating func read(_ quote: Quote) {
        let start = offset
        let call = call
        let earlierCount = literals.count
        var brackets = 0
        var interpolations: [Range<Int>] = []
        offset += quote.opening.count
        while offset < source.count {
            let byte = source[offset]
            if byte == quote.nestingBracket || (brackets > 0 && byte == quote.closing[0]) {
                brackets += byte == quote.closing[0] ? -1 : 1
            } else if byte == quote.closing[0], closes(quote) {
                let content = start + quote.opening.count..<offset
                offset += quote.closing.count
                literals.append(
                    Literal(
                        extent: start..<offset, content: content, quote: quote, interpolations: interpolations,
                        call: call,
                        forbidden: outerQuotes.flatMap(\.forbiddenInInterpolations)))
                return
            }
            if byte.endsLine, !quote.spansLines { break }
            if byte.isOfName || byte.isSpace {
                offset += 1
            } else if let interpolation = readInterpolation(of: quote) {
                interpolations.append(interpolation)
            } else {
                offset += length(ofPieceIn: quote)
            }
        }
        guard !quote.spansLines else {
            unclosed = unclosed ?? start
            return
        }
        // Most likely an apostrophe, so the rest of its line is code. Going back once a line keeps the cost linear.
        if strayQuotes.last.map(source.endOfLine(from:)) ?? -1 < start {
            literals.removeLast(literals.count - earlierCount)
            offset = start + quote.opening.count
            strayQuotes.append(start)
        }
    }

    private func closes(_ quote: Quote) -> Bool {
        guard source.has(quote.closing, at: offset) else { return false }
        // In `"""a "b""""` the last three quotes close.
        let mayBeText = quote.escapes == .doubled || (quote.closing.count == 3 && quote.escapes == .none)
        return !mayBeText || !source.has(quote.closing, at: offset + 1)
    }

    /// How many bytes belong together here.
    private func length(ofPieceIn quote: Quote) -> Int {
        let byte = source[offset]
        let next = source[at: offset + 1]
        if byte == .backslash, quote.escapes == .backslash || quote.escapes == .kept {
            return next == .carriageReturn && source[at: offset + 2] == .newline ? 3 : 2
        }
        let isDoubledSign = (quote.escapes == .doubled && byte == quote.closing[0]) || quote.interpolation == [byte]
        return isDoubledSign && next == byte ? 2 : 1
    }

    private mutating func readInterpolation(of quote: Quote) -> Range<Int>? {
        let start = offset
        let next = source[at: offset + 1]
        if quote.interpolatesNames, source[offset] == UInt8(ascii: "$"), next.isLetter {
            offset = source.end(from: offset + 1, while: \.isOfName)
            return start..<offset
        }
        guard source.has(quote.interpolation, at: offset), quote.interpolation != [next], mayNest else {
            return nil
        }
        offset += quote.interpolation.count
        // After a bare brace may come a format, such as `:#x` or `:'>9`, which is no code.
        if quote.interpolatesInBraces, let end = endOfPlainInterpolation() {
            offset = end
        } else {
            readInterpolatedCode(of: quote)
        }
        return start..<offset
    }

    private func endOfPlainInterpolation() -> Int? {
        let afterName = source.end(from: offset) { $0.isOfName || $0.isAny(of: ".! ") }
        guard source[at: afterName] == UInt8(ascii: ":") else { return nil }
        let end = source.end(from: afterName) { !$0.isAny(of: "{}\r\n") }
        return source[at: end] == UInt8(ascii: "}") ? end + 1 : nil
    }

    var mayNest: Bool { outerQuotes.count < Self.nestingLimit }

    mutating func readInterpolatedCode(of quote: Quote) {
        calls.append(nil)
        outerQuotes.append(quote)
        readCode()
        outerQuotes.removeLast()
        calls.removeLast()
    }
}

extension Language.Comment {
    /// The offset after the comment that starts at `start`. Nil if it is never closed.
    func end(in source: [UInt8], from start: Int) -> Int? {
        guard !isLine else { return source.endOfLine(from: start) }
        var offset = start + opening.count
        var depth = 1
        while offset < source.count {
            if source[offset] == closing[0], source.has(closing, at: offset) {
                offset += closing.count
                depth -= 1
                if depth == 0 { return offset }
            } else if nests, source[offset] == opening[0], source.has(opening, at: offset) {
                offset += opening.count
                depth += 1
            } else {
                offset += 1
            }
        }
        return nil
    }
}

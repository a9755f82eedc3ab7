import HNCBytes

/// Splits Swift source into tokens. It drops comments and the text of literals, keeps the code inside interpolations,
/// and treats `#if` as ordinary tokens, so every branch is seen. It never recurses, and takes any bytes.
struct Lexer {
    /// A string literal, open or suspended by an interpolation.
    private struct Literal {
        let hashes: Int
        let isMultiline: Bool
        var parentheses = 0
    }

    /// A longer search for the end of a bare regex literal would make a line of slashes quadratic.
    private static let longestBareRegex = 1000

    /// The comments that are addressed to us.
    private(set) var directives: [Directive] = []
    private let source: Bytes
    private var position: Int
    private var output: [Token] = []
    private var suspended: [Literal] = []
    private var startsLine = true

    init(_ source: Bytes) {
        self.source = source
        position = source.byteOrderMarkLength
        output.reserveCapacity(source.count / 5)
    }

    mutating func tokens() -> [Token] {
        if self[position] == "#", self[position + 1] == "!" { skipLine() }
        while position < source.count {
            let byte = source[position]
            if byte <= 32 {
                if byte == 10 || byte == 13 { startsLine = true }
                position &+= 1
            } else if Self.isWordPart(byte) {
                word()
            } else {
                punctuation(Unicode.Scalar(byte))
            }
        }
        return output
    }

    private subscript(offset: Int) -> Unicode.Scalar {
        offset >= 0 && offset < source.count ? Unicode.Scalar(source[offset]) : "\n"
    }

    private var isAtLineEnd: Bool { self[position] == "\n" || self[position] == "\r" }

    @inline(__always)
    private static func isWordPart(_ byte: UInt8) -> Bool {
        (byte | 32) &- 97 < 26 || byte &- 48 < 10 || byte == UInt8(ascii: "_") || byte == UInt8(ascii: "$")
            || byte >= 0x80
    }

    @inline(__always)
    private mutating func emit(_ kind: Token.Kind, _ start: Int, _ end: Int) {
        output.append(
            Token(
                start: Int32(truncatingIfNeeded: start), count: Int32(truncatingIfNeeded: end &- start), kind: kind,
                startsLine: startsLine, firstByte: start < source.count ? source[start] : 0))
        startsLine = false
    }

    @inline(__always)
    private mutating func word() {
        let start = position
        var end = position
        while end < source.count, Self.isWordPart(source[end]) {
            // The compiler takes a no-break space for a space.
            if source[end] == 0xC2, self[end + 1] == "\u{A0}" { break }
            end &+= 1
        }
        position = end == start ? end + 2 : end
        if end > start { emit(source[start] &- 48 < 10 ? .otherLiteral : .word, start, end) }
    }

    private mutating func punctuation(_ mark: Unicode.Scalar) {
        let start = position
        switch mark {
        case "/" where self[position + 1] == "/" || self[position + 1] == "*": return comment()
        case "/":
            guard let end = bareRegexEnd() else { break }
            position = end
            return emit(.otherLiteral, start, end)
        case "\"": return openString(hashes: 0)
        case "#":
            while self[position] == "#" { position += 1 }
            if self[position] == "\"" { return openString(hashes: position - start) }
            if self[position] == "/" { return extendedRegex(hashes: position - start) }
            return emit(.mark, position - 1, position)
        case "`":
            position += 1
            while !isAtLineEnd, self[position] != "`" { position += 1 }
            emit(.quotedWord, start + 1, position)
            if self[position] == "`" { position += 1 }
            return
        case "(" where !suspended.isEmpty: suspended[suspended.count - 1].parentheses += 1
        case ")" where !suspended.isEmpty:
            suspended[suspended.count - 1].parentheses -= 1
            guard suspended[suspended.count - 1].parentheses < 0 else { break }
            position += 1
            emit(.mark, start, position)
            return scanString(suspended.removeLast(), isPlain: false)
        default: break
        }
        position &+= 1
        emit(.mark, start, position)
    }

    private mutating func comment() {
        let start = position
        let standsAlone = startsLine
        let isBlock = self[position + 1] == "*"
        if isBlock { skipBlockComment() } else { skipLine() }
        let end = min(isBlock ? position - 2 : position, source.count)
        var textStart = start + 2
        while textStart < end, self[textStart] == " " || self[textStart] == "\t" { textStart += 1 }
        guard textStart < end, Directive.opens(Bytes(rebasing: source[textStart..<end])) else { return }
        directives.append(Directive(start: start, text: textStart..<end, nextToken: standsAlone ? output.count : nil))
    }

    private mutating func skipLine() {
        while !isAtLineEnd { position &+= 1 }
    }

    private mutating func skipBlockComment() {
        var depth = 0
        repeat {
            let change =
                self[position] == "/" && self[position + 1] == "*"
                ? 1 : self[position] == "*" && self[position + 1] == "/" ? -1 : 0
            if isAtLineEnd { startsLine = true }
            depth += change
            position += change == 0 ? 1 : 2
        } while depth > 0 && position < source.count
    }

    private func hasHashes(_ count: Int, at offset: Int) -> Bool {
        (offset..<offset + count).allSatisfy { self[$0] == "#" }
    }

    private mutating func openString(hashes: Int) {
        var isMultiline = self[position + 1] == "\"" && self[position + 2] == "\""
        // `#"""#` is one quote on one line.
        if isMultiline, hashes > 0 { isMultiline = self[position + 3].value <= 32 }
        position += isMultiline ? 3 : 1
        scanString(Literal(hashes: hashes, isMultiline: isMultiline), isPlain: !isMultiline)
    }

    /// Reads on to the literal's end, or to its next interpolation.
    private mutating func scanString(_ literal: Literal, isPlain: Bool) {
        let start = min(position, source.count)
        var isPlain = isPlain
        let quotes = literal.isMultiline ? 3 : 1
        while position < source.count, literal.isMultiline || !isAtLineEnd {
            if self[position] == "\\", hasHashes(literal.hashes, at: position + 1) {
                isPlain = false
                position += 1 + literal.hashes
                if self[position] == "(" {
                    emit(.interpolated, start, position)
                    position += 1
                    emit(.mark, position - 1, position)
                    return suspended.append(Literal(hashes: literal.hashes, isMultiline: literal.isMultiline))
                }
            } else if (position..<position + quotes).allSatisfy({ self[$0] == "\"" }),
                hasHashes(literal.hashes, at: position + quotes)
            {
                emit(isPlain ? .plainString : .otherLiteral, start, position)
                position += quotes + literal.hashes
                return
            }
            position += 1
        }
        emit(.otherLiteral, start, min(position, source.count))
    }

    private mutating func extendedRegex(hashes: Int) {
        let start = position
        position += 1
        while self[position] == " " || self[position] == "\t" { position += 1 }
        let isMultiline = isAtLineEnd
        while position < source.count, isMultiline || !isAtLineEnd {
            if self[position] == "/", hasHashes(hashes, at: position + 1) {
                position += 1 + hashes
                break
            }
            position += self[position] == "\\" ? 2 : 1
        }
        emit(.otherLiteral, start, min(position, source.count))
    }

    /// A slash opens a regex where a prefix operator could stand, if the line closes it with brackets balanced.
    private func bareRegexEnd() -> Int? {
        let before = self[position - 1]
        let after = self[position + 1]
        guard before.value <= 32 || "([{,;:=".unicodeScalars.contains(before), after.value > 32,
            !(after == "=" && self[position + 2] == " "),
            !SwiftTokens(source: source, all: output).isAny(output.count - 1, of: ["func", "operator"])
        else { return nil }
        var offset = position + 1
        var parentheses = 0
        var brackets = 0
        while self[offset] != "\n", parentheses >= 0, offset - position < Self.longestBareRegex {
            switch self[offset] {
            case "\\": offset += 1
            case "[": brackets += 1
            case "]": brackets = max(brackets - 1, 0)
            case "(" where brackets == 0: parentheses += 1
            case ")" where brackets == 0: parentheses -= 1
            case "/":
                let endsInSpace = self[offset - 1] == " " && self[offset - 2] != "\\"
                return endsInSpace || self[offset + 1] == "/" || self[offset + 1] == "*" ? nil : offset + 1
            default: break
            }
            offset += 1
        }
        return nil
    }
}

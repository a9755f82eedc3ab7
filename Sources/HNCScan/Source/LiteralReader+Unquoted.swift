import HNCBytes

/// The literals that no quote opens: `/patterns/`, heredocs, the plain values of settings, and dotted words.
extension LiteralReader {
    /// The longest pattern or plain value.
    private static let lengthLimit = 1000

    mutating func readPattern() -> Bool {
        guard startsValue else { return false }
        var end = offset + 1
        var isInSet = false
        while end < min(source.count, offset + Self.lengthLimit), !source[end].endsLine {
            switch Unicode.Scalar(source[end]) {
            case "\\": end += 1
            case "[": isInSet = true
            case "]": isInSet = false
            case "/" where !isInSet:
                literals.append(
                    Literal(extent: offset..<end + 1, content: offset + 1..<end, quote: .pattern, call: call))
                offset = end + 1
                return true
            default: break
            }
            end += 1
        }
        return false
    }

    /// After a value, a slash divides and `<` compares.
    var startsValue: Bool {
        let end = source.start(before: offset, while: \.isSpace)
        let previous = source[at: end - 1]
        guard previous.isOfName else { return end == 0 || previous.isAny(of: "(,=:[!&|?{;~>") }
        guard !source[at: offset + 1].isSpace else { return false }
        // Ruby calls without parentheses, as in `split /,/`.
        if language.family == .ruby, end < offset, source[at: offset + 1] != UInt8(ascii: "=") { return true }
        let word = source.text(source.start(before: end, limit: 8, while: \.isOfName)..<end)
        return ["return", "when", "if", "try", "scan", "match"].contains(word)
    }

    /// A command with quoted words in it is left to be read as code.
    mutating func readPlainValue(after opening: [UInt8]) -> Bool {
        let start = source.end(from: offset + opening.count) { $0.isAny(of: " \t") }
        var end = start
        while end < source.count, !source[end].endsLine, !source.has(Array(" #".utf8), at: end) {
            let isOfCode = source[end].isQuote && source[end - 1].isAny(of: " (")
            guard !isOfCode, !source.has(Array(": ".utf8), at: end), end - start < Self.lengthLimit else {
                return false
            }
            end += 1
        }
        guard start < end, !source[start].isAny(of: "\"'#[{*&!|>%@") else { return false }
        let value = start..<source.start(before: end, while: \.isSpace)
        literals.append(Literal(extent: value, content: value, quote: .bare))
        offset = end
        return true
    }

    mutating func readDottedWord() -> Bool {
        let start = source.start(before: offset, while: \.isOfName)
        // This comes first, or each dot of a long word would have the rest of it read again.
        guard source[at: start - 1].isAny(of: " \t:") else { return false }
        let end = source.end(from: offset) { $0.isOfName || $0.isAny(of: ".-") }
        let isWhole = end == source.count || source[end].isSpace || source[end].isAny(of: "])|;")
        guard isWhole else { return false }
        literals.append(Literal(extent: start..<end, content: start..<end, quote: .bare, call: call))
        offset = end
        return true
    }

    mutating func readHeredoc(after opening: [UInt8]) -> Bool {
        let afterOpening = offset + opening.count
        let nameStart = source[at: afterOpening].isQuote ? afterOpening + 1 : afterOpening
        let name = Array(source[nameStart..<source.end(from: nameStart, while: \.isOfName)])
        // In Ruby `list <<item` appends.
        guard let first = name.first, first.isLetter, opening.count > 2 || first != first.lowercased else {
            return false
        }
        let bodyStart = source.endOfLine(from: max(offset, heredocs.upperBound))
        var lineEnd = bodyStart
        while lineEnd < source.count {
            let word = source.end(from: lineEnd, while: \.isSpace)
            if source.has(name, at: word), !source[at: word + name.count].isOfName {
                let end = word + name.count
                literals.append(
                    Literal(extent: bodyStart..<end, content: bodyStart..<lineEnd, quote: .heredoc, call: call))
                heredocs = (heredocs.upperBound > offset ? heredocs.lowerBound : bodyStart)..<end
                offset = nameStart + name.count + nameStart - afterOpening
                return true
            }
            lineEnd = source.endOfLine(from: word)
        }
        unclosed = unclosed ?? offset
        offset = source.count
        return true
    }
}

import HNCBytes
import HNCSupport

/// The parts of a selector's text, told by its brackets and quotes alone. It serves to tell dialects apart, and to edit
/// one part and leave the rest as it was written. Offsets count bytes.
package struct SelectorParts {
    /// What a byte stands in.
    private struct Enclosure {
        var isQuoted = false
        var brackets = 0
        var parentheses = 0

        var isTop: Bool { !isQuoted && brackets == 0 && parentheses == 0 }
    }

    private static let axes = [
        "ancestor", "child", "descendant", "following", "parent", "preceding", "self", "sibling", "attribute",
    ]

    package let bytes: [UInt8]
    private var enclosures: [Enclosure] = []

    package init(_ source: String) {
        bytes = Array(source.utf8)
        var enclosure = Enclosure()
        var quote: UInt8?
        var isEscaped = false
        for byte in bytes {
            let isLiteral = isEscaped || quote != nil
            if isEscaped {
                isEscaped = false
            } else if byte == quote {
                quote = nil
            } else if byte == UInt8(ascii: "\\") {
                isEscaped = true
            } else if quote == nil, byte.isAny(of: "\"'") {
                quote = byte
            }
            enclosure.isQuoted = isLiteral || quote != nil || isEscaped
            let character = enclosure.isQuoted ? 0 : byte
            if character == UInt8(ascii: "]") { enclosure.brackets -= 1 }
            if character == UInt8(ascii: ")") { enclosure.parentheses -= 1 }
            enclosures.append(enclosure)
            if character == UInt8(ascii: "[") { enclosure.brackets += 1 }
            if character == UInt8(ascii: "(") { enclosure.parentheses += 1 }
        }
    }

    package func text(_ range: Range<Int>) -> String { String(decoding: bytes[range], as: UTF8.self) }

    /// True if it has something that only XPath has.
    package var readsAsXPath: Bool {
        let trimmed = text(trimming(bytes.indices))
        if trimmed == "." || trimmed == ".." || trimmed.hasPrefix("(") { return true }
        return bytes.indices.contains { !enclosures[$0].isQuoted && isXPathSign(at: $0) }
    }

    /// The selectors of a list.
    package var alternatives: [Range<Int>] {
        let separator = UInt8(ascii: readsAsXPath ? "|" : ",")
        return pieces(of: bytes.indices) { enclosures[$0].isTop && bytes[$0] == separator }
    }

    /// One selector for each branch of its first `[a or b]` or `:is(a, b)`. Without such a choice, itself.
    package var branches: [String] {
        let opening = readsAsXPath ? "[" : ":is("
        let separator = Array((readsAsXPath ? " or " : ",").utf8)
        for qualifier in steps.flatMap(qualifiers(of:)) where text(qualifier).hasPrefix(opening) {
            let inner = qualifier.dropFirst(opening.count).dropLast()
            let choices = parts(of: inner, between: separator).map { text($0).trimmed }
            guard choices.count > 1 else { continue }
            return choices.map { choice in
                text(0..<inner.lowerBound) + choice + text(inner.upperBound..<bytes.count)
            }
        }
        return [text(bytes.indices)]
    }

    /// The compound selectors of CSS, or the location steps of XPath.
    package var steps: [Range<Int>] {
        guard readsAsXPath else {
            return pieces(of: bytes.indices) { offset in
                enclosures[offset].isTop && (bytes[offset].isSpace || bytes[offset].isAny(of: ">+~"))
            }
        }
        let paths = pieces(of: bytes.indices) { offset in
            let enclosure = enclosures[offset]
            let isInPath = !enclosure.isQuoted && enclosure.brackets == 0
            return isInPath && bytes[offset].isAny(of: "/(),") && !isOfNodeTest(offset)
        }
        // A function's name is no step, and nor is the position after a parenthesis.
        return paths.filter { path in
            bytes[path.lowerBound] != UInt8(ascii: "[") && byte(at: path.upperBound) != UInt8(ascii: "(")
        }
    }

    /// The parts of a step: its tag, and each class, id, attribute, pseudo-class or predicate.
    package func qualifiers(of step: Range<Int>) -> [Range<Int>] {
        let signs: StaticString = readsAsXPath ? "[" : ".#[:"
        let starts = step.dropFirst().filter { offset in
            let enclosure = enclosures[offset]
            let first = enclosures[step.lowerBound]
            return !enclosure.isQuoted && enclosure.brackets == 0 && enclosure.parentheses == first.parentheses
                && bytes[offset].isAny(of: signs) && bytes[offset - 1] != UInt8(ascii: ":")
        }
        return zip([step.lowerBound] + starts, starts + [step.upperBound]).map(..<)
    }

    /// The same as text, with XPath's `[a and b]` as `[a]` and `[b]` where that means the same.
    package func conditions(of step: Range<Int>) -> [String] {
        qualifiers(of: step).flatMap { qualifier in
            let whole = text(qualifier)
            guard readsAsXPath, whole.hasPrefix("["), whole.hasSuffix("]"),
                !whole.contains(anyOf: [" or ", "position(", "last("])
            else { return [whole] }
            return parts(of: qualifier.dropFirst().dropLast(), between: Array(" and ".utf8)).map { part in
                "[\(text(part))]"
            }
        }
    }

    /// Cuts what stands in a pair of brackets at a word that is in no further ones.
    private func parts(of inner: Range<Int>, between word: [UInt8]) -> [Range<Int>] {
        guard let level = inner.first.map({ enclosures[$0] }) else { return [inner] }
        let joints = inner.filter { offset in
            let enclosure = enclosures[offset]
            return !enclosure.isQuoted && enclosure.brackets == level.brackets
                && enclosure.parentheses == level.parentheses
                && bytes.has(word, at: offset)
        }
        let starts = [inner.lowerBound] + joints.map { $0 + word.count }
        return zip(starts, joints + [inner.upperBound]).map { start, end in min(start, end)..<end }
    }

    /// Where a byte stands outside all brackets and quotes.
    func offsets(ofTopLevel character: Unicode.Scalar) -> [Int] {
        bytes.indices.filter { enclosures[$0].isTop && bytes[$0] == UInt8(ascii: character) }
    }

    /// The names before the opening parentheses, which in XPath are functions, node tests or operators.
    var calls: [Range<Int>] {
        bytes.indices.filter { !enclosures[$0].isQuoted && bytes[$0] == UInt8(ascii: "(") }
            .map(name(before:)).filter { !$0.isEmpty }
    }

    private func isXPathSign(at offset: Int) -> Bool {
        let isTop = enclosures[offset].isTop
        switch Unicode.Scalar(bytes[offset]) {
        case "/": return isTop
        case "@": return isTop || byte(at: offset - 1).isAny(of: "[( ,")
        case "[": return byte(at: offset + 1).isDigit || byte(at: offset + 1) == UInt8(ascii: ".")
        case ":": return byte(at: offset + 1) == UInt8(ascii: ":") && isAxis(name(before: offset))
        case "(":
            let name = name(before: offset)
            let opensPredicate = byte(at: name.lowerBound - 1) == UInt8(ascii: "[")
            return !name.isEmpty && (name.lowerBound == 0 || opensPredicate)
        default: return false
        }
    }

    /// `.parent::text` is a class.
    private func isAxis(_ name: Range<Int>) -> Bool {
        !byte(at: name.lowerBound - 1).isAny(of: ".#") && Self.axes.contains(where: text(name).hasSuffix)
    }

    /// The parentheses of `text()`.
    private func isOfNodeTest(_ offset: Int) -> Bool {
        let opening = bytes[offset] == UInt8(ascii: ")") ? offset - 1 : offset
        return byte(at: opening) == UInt8(ascii: "(") && byte(at: opening + 1) == UInt8(ascii: ")")
    }

    private func name(before end: Int) -> Range<Int> {
        let length = bytes[..<end].reversed().prefix { byte in byte.isLetter || byte.isDigit || byte.isAny(of: "-_") }
        return end - length.count..<end
    }

    private func byte(at offset: Int) -> UInt8 { bytes.indices.contains(offset) ? bytes[offset] : 0 }

    private func pieces(of range: Range<Int>, between isSeparator: (Int) -> Bool) -> [Range<Int>] {
        range.split(whereSeparator: isSeparator).map(trimming).filter { !$0.isEmpty }
    }

    private func trimming(_ range: Range<Int>) -> Range<Int> {
        let rest = range.drop { bytes[$0].isSpace }
        return rest.dropLast(rest.reversed().prefix { bytes[$0].isSpace }.count)
    }
}

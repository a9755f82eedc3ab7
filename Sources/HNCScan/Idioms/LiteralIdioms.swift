import HNCBytes

/// What a literal's own text, or the literal before it, says about it.
enum LiteralIdioms {
    /// Two literals of one source, in their order.
    struct Neighbours {
        let first: Literal
        let second: Literal
        let source: [UInt8]
    }

    /// A literal that is itself code, and its language.
    static let embeddedCode: [Idiom<(text: [UInt8], quote: Quote?), Language>] = [
        Idiom("Go's struct tag", .go) { text, quote in
            let keyEnd = text.end(from: 0, while: \.isOfName)
            return quote?.opening == [UInt8(ascii: "`")] && keyEnd > 0 && text.has(Array(":\"".utf8), at: keyEnd)
        },
        Idiom("script for a browser", .javaScript) { text, _ in scriptSigns.isFound(in: text) },
        Idiom("stylesheet", .css) { text, _ in
            guard let brace = text.firstIndex(of: UInt8(ascii: "{")), !isMarkup(Array(text[..<brace])) else {
                return false
            }
            let property = text.end(from: brace + 1, while: \.isSpace)
            let propertyEnd = text.end(from: property) { $0.isLetter || $0 == UInt8(ascii: "-") }
            return (propertyEnd > property + 2 && text[at: propertyEnd] == UInt8(ascii: ":")) || property == text.count
        },
    ]

    /// The first literal may name the tag of the element whose class is the second.
    static let tagBefore: [Idiom<Neighbours, Void>] = [
        Idiom("earlier argument", ()) { pair in
            // The last of a list of tags is not the only one.
            pair.first.call != nil && pair.first.call == pair.second.call
                && pair.source[at: pair.first.extent.upperBound] != UInt8(ascii: "]")
        },
        Idiom("Rust's and", ()) { pair in
            let between = pair.first.extent.upperBound..<pair.second.extent.lowerBound
            return between.count < 20 && pair.source.text(between).hasPrefix(").and(")
        },
    ]

    /// It has a tag, or an attribute with its value.
    static func isMarkup(_ bytes: [UInt8]) -> Bool {
        var brackets = 0
        for (offset, byte) in bytes.enumerated() {
            let next = bytes[at: offset + 1]
            switch Unicode.Scalar(byte) {
            case "[": brackets += 1
            case "]": brackets -= 1
            case "<" where next.isLetter || next.isAny(of: "/\\"): return true
            case "=" where brackets == 0 && !bytes[..<offset].contains(UInt8(ascii: "@")):
                if next.isQuote || next.isAny(of: ".[\\(") { return true }
            default: break
            }
        }
        return false
    }

    /// Markup that starts or ends inside a tag or an element is a landmark to search for, unless more is joined to it.
    static func isFragment(_ text: String) -> Bool {
        let ends = text.split(separator: "</", omittingEmptySubsequences: false).count - 1
        let starts = text.count { $0 == "<" } - ends
        return !text.hasPrefix("<") || !text.hasSuffix(">") || starts != ends
    }

    /// The body of a function that searches, whatever its name says.
    static func searches(_ body: String) -> Bool {
        body.contains(anyOf: ["querySelector", "getElement", ".select", ".find", ".css(", ".xpath(", "$("])
            && !body.contains(literal: "createElement")
    }

    private static let scriptSigns = WordFinder(["querySelector", "getElementsByClassName(", "getElementById("])
}

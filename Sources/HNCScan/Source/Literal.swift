import HNCBytes

extension UInt8 {
    /// Stands in a literal's text for what the program fills in.
    static let interpolation: UInt8 = 1
}

/// A string in source code, or a selector in a stylesheet. Offsets count the bytes that were read.
struct Literal: Sendable {
    /// The text that the program sees, and where each byte of it was written.
    struct Value: Sendable {
        var bytes: [UInt8] = []
        /// One more than `bytes`: the last is where the text ends.
        var offsets: [Int] = []

        fileprivate mutating func append(_ byte: UInt8, from offset: Int) {
            bytes.append(byte)
            offsets.append(offset)
        }
    }

    /// With the quotes.
    var extent: Range<Int>
    var content: Range<Int>
    /// Nil in a stylesheet.
    var quote: Quote?
    /// Code inside the string.
    var interpolations: [Range<Int>] = []
    /// The opening parenthesis of the call to which it is an argument.
    var call: Int?
    /// The language of the code that it is, as a page's script is. Nil if only its text can tell.
    var language: Language?
    /// What it may not hold. In an interpolation of Python's, that is the outer quote and any backslash.
    var forbidden: [UInt8] = []
    /// True for a stylesheet's selector that goes on from that of a rule around it.
    var isNested = false

    private static let spaceEscapes = [UInt8(ascii: "n"): UInt8.newline, UInt8(ascii: "r"): 13, UInt8(ascii: "t"): 9]

    /// The opening quote, after any prefix.
    func position(in source: [UInt8]) -> Int {
        (extent.lowerBound..<content.lowerBound).first { source[$0].isQuote } ?? extent.lowerBound
    }

    func value(in source: [UInt8]) -> Value {
        var value = Value()
        var offset = content.lowerBound
        var interpolations = interpolations[...]
        while offset < content.upperBound {
            let byte = source[offset]
            let next = source[at: offset + 1]
            if let interpolation = interpolations.first, interpolation.lowerBound <= offset {
                value.append(.interpolation, from: offset)
                offset = interpolations.removeFirst().upperBound
            } else if let meant = unescaped(byte, next), offset + 1 < content.upperBound {
                value.append(meant, from: offset)
                offset += 2
            } else {
                value.append(byte, from: offset)
                offset += 1
            }
        }
        value.offsets.append(content.upperBound)
        return value
    }

    /// What two bytes stand for, if they are an escape. One such as `\d` is left for a regular expression to read.
    private func unescaped(_ first: UInt8, _ second: UInt8) -> UInt8? {
        guard let quote else { return nil }
        switch quote.escapes {
        case .none, .kept:
            return nil
        case .doubled:
            return first == quote.closing[0] && second == first ? first : nil
        case .backslash:
            guard first == .backslash else { return nil }
            return second.isAny(of: "\\\"'`$/") ? second : Self.spaceEscapes[second]
        }
    }
}

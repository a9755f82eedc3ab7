import HTMLDocument

extension UInt8 {
    static let newline = UInt8(ascii: "\n")
    static let carriageReturn = UInt8(ascii: "\r")
    static let backslash = UInt8(ascii: "\\")
    /// Stands in a literal's text for what the program fills in.
    static let interpolation: UInt8 = 1

    var endsLine: Bool { self == .newline || self == .carriageReturn }
    var isOfName: Bool { isLetter || isDigit || self == UInt8(ascii: "_") }
    var isQuote: Bool { self == UInt8(ascii: "\"") || self == UInt8(ascii: "'") }
}

/// Source files stay bytes, so that a repair keeps their encoding and their line ends.
extension [UInt8] {
    /// 0 outside the array.
    subscript(at offset: Int) -> UInt8 { offset >= 0 && offset < count ? self[offset] : 0 }

    func has(_ part: [UInt8], at offset: Int) -> Bool {
        guard !part.isEmpty, offset + part.count <= count else { return false }
        for index in part.indices where self[offset + index] != part[index] { return false }
        return true
    }

    func offset(of part: [UInt8], from start: Int = 0) -> Int? {
        (Swift.min(start, count)..<count).first { offset in self[offset] == part[0] && has(part, at: offset) }
    }

    /// The first offset from `start` whose byte fails the test, or else the end.
    func end(from start: Int, while isIncluded: (UInt8) -> Bool) -> Int {
        var offset = Swift.min(start, count)
        while offset < count, isIncluded(self[offset]) { offset += 1 }
        return offset
    }

    /// Where the run of bytes that pass the test, and that ends at `end`, starts. It goes back `limit` bytes at most.
    func start(before end: Int, limit: Int = 200, while isIncluded: (UInt8) -> Bool) -> Int {
        var offset = end
        while offset > Swift.max(0, end - limit), isIncluded(self[offset - 1]) { offset -= 1 }
        return offset
    }

    func endOfLine(from start: Int) -> Int { end(from: start) { byte in !byte.endsLine } }

    func text(_ range: Range<Int>) -> String { String(decoding: self[range], as: UTF8.self) }
}

extension String {
    /// Runs of letters, digits, `_` and `-`.
    var words: [String] {
        utf8.split { byte in !byte.isOfName && byte != UInt8(ascii: "-") }.map { word in String(Substring(word)) }
    }

    func contains(anyOf parts: [String]) -> Bool { parts.contains(where: contains(literal:)) }
}

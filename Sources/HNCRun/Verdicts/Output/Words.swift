import HNCBytes
import HNCSupport

/// A text as its words and numbers alone, so that a value reads the same in JSON, a repr, CSV, HTML or a terminal.
struct Words: Sendable {
    struct Word: Sendable {
        /// Of the letters in lower case, or of the digits without zeros before them.
        let hash: UInt64
        /// How many line breaks, and how many braces, stand before it.
        let line: Int32
        let brace: Int32
        /// Of its first byte.
        let offset: Int32
        let length: UInt8
        /// True if `:` or `=` parts it from the word before, as it does a value from its label.
        let isLabelled: Bool
        let isNumber: Bool
        /// True if no sign parts it from the word before, as in a random name.
        let isJoined: Bool
    }

    private static let hexIDLengths = 6...128

    private(set) var all: [Word] = []

    init(_ text: String) { self.init(Array(text.utf8)) }

    init(_ bytes: [UInt8]) {
        var offset = 0
        var line = Int32(0)
        var brace = Int32(0)
        var isLabelled = false
        var previousEnd = -1
        while offset < bytes.count {
            let byte = bytes[offset]
            guard byte.isLetter || byte.isDigit else {
                if byte == .newline {
                    line = line + 1
                    isLabelled = false
                }
                if byte.isAny(of: "{}") { brace += 1 }
                if byte.isAny(of: ":=") { isLabelled = true }
                offset = Self.endOfSign(at: offset, in: bytes)
                continue
            }
            let idEnd = Self.endOfHexID(at: offset, in: bytes)
            let end = idEnd ?? bytes.end(from: offset) { byte.isDigit ? $0.isDigit : $0.isLetter }
            let word = bytes[offset..<end].drop { $0 == UInt8(ascii: "0") }
            let hash = UInt64(hashing: word.lazy.map(\.lowercased))
            all.append(
                Word(
                    hash: hash, line: line, brace: brace, offset: Int32(offset), length: UInt8(clamping: word.count),
                    isLabelled: isLabelled, isNumber: byte.isDigit && idEnd == nil, isJoined: offset == previousEnd))
            offset = end
            previousEnd = end
            isLabelled = false
        }
    }

    /// The hashes of some single words.
    static func set(_ words: String) -> Set<UInt64> { Set(Words(words).hashes) }

    var hashes: [UInt64] { all.map(\.hash) }

    func has(_ phrase: [UInt64], at position: Int) -> Bool {
        all[position...].prefix(phrase.count).lazy.map(\.hash).elementsEqual(phrase)
    }

    /// The positions of the words in the same line.
    func line(around position: Int) -> Range<Int> { stretch(around: position, sharing: \.line) }

    func stretch(around position: Int, sharing part: (Word) -> Int32) -> Range<Int> {
        let own = part(all[position])
        return all.partitionPoint { part($0) >= own }..<all.partitionPoint { part($0) > own }
    }

    /// A UUID or a digest is one word. Its pieces would be more or fewer by chance, and one could equal a score.
    private static func endOfHexID(at start: Int, in bytes: [UInt8]) -> Int? {
        let id = bytes[start...].prefix(hexIDLengths.upperBound).prefix { $0.isHexDigit || $0 == UInt8(ascii: "-") }
        guard hexIDLengths.contains(id.count), !bytes[at: id.endIndex].isLetter else { return nil }
        let turns = zip(id, id.dropFirst()).count { ($0.isDigit && $1.isLetter) || ($0.isLetter && $1.isDigit) }
        return turns >= 2 ? id.endIndex : nil
    }

    /// An escape, an entity or a terminal's colour has letters and digits that are no word.
    private static func endOfSign(at start: Int, in bytes: [UInt8]) -> Int {
        func afterHex(_ count: Int, from first: Int) -> Int? {
            let digits = bytes[min(first, bytes.count)...].prefix(count)
            return digits.count == count && digits.allSatisfy(\.isHexDigit) ? first + count : nil
        }
        let next = bytes[at: start + 1]
        switch Unicode.Scalar(bytes[start]) {
        case "\\":
            let digitCount = [UInt8(ascii: "x"): 2, UInt8(ascii: "u"): 4, UInt8(ascii: "U"): 8][next]
            return digitCount.flatMap { afterHex($0, from: start + 2) } ?? start
                + (next.isAny(of: "nrt") ? 2 : 1)
        case "%":
            return afterHex(2, from: start + 1) ?? start + 1
        case "&":
            let name = bytes[(start + 1)...].prefix(8).prefix { $0.isOfName || $0 == UInt8(ascii: "#") }
            return bytes[at: name.endIndex] == UInt8(ascii: ";") ? name.endIndex + 1 : start + 1
        case "\u{1B}" where next == UInt8(ascii: "["):
            return bytes.end(from: start + 2) { $0.isDigit || $0.isAny(of: ";?") } + 1
        default:
            return start + 1
        }
    }
}

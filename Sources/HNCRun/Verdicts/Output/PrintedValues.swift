import HNCBytes
import HNCSupport

/// Finds the lists and objects that stand anywhere in a text: JSON, JSON Lines, and what Python, Node and Ruby print for
/// them. `JSONReader` takes only a text that is one value, and refuses what this must tolerate.
struct PrintedValues {
    struct Found {
        let value: JSON
        let range: Range<Int>
    }

    private static let nestingLimit = 200
    /// Failed attempts may together read the text so many times.
    private static let rereadLimit = 8
    private static let constants: [String: JSON] = [
        "null": .null, "None": .null, "nil": .null, "undefined": .null, "NaN": .null, "nan": .null,
        "true": .bool(true), "True": .bool(true), "false": .bool(false), "False": .bool(false),
    ]

    private let bytes: [UInt8]
    private var offset = 0
    /// The rows of a list share their keys, which saves most of their memory.
    private var positions: [[String]: [String: Int]] = [:]

    /// Where one is cut off, the whole ones inside it are found.
    static func all(in bytes: [UInt8]) -> [Found] {
        var reader = PrintedValues(bytes: bytes)
        var found: [Found] = []
        var wasted = 0
        var start = bytes.end(from: 0) { !$0.isAny(of: "{[(") }
        while start < bytes.count, wasted <= bytes.count * rereadLimit {
            reader.offset = start
            if let value = reader.container(depth: 0), isData(value) {
                found.append(Found(value: value, range: start..<reader.offset))
                start = reader.offset
            } else {
                wasted += reader.offset - start
                start += 1
            }
            start = bytes.end(from: start) { !$0.isAny(of: "{[(") }
        }
        return found
    }

    /// Words in brackets, such as `[INFO]` or `(12 points)`, are none.
    private static func isData(_ value: JSON) -> Bool {
        value.members.map { !$0.values.isEmpty }
            ?? (value.array?.contains { $0.members != nil || $0.array != nil } ?? false)
    }

    private mutating func container(depth: Int) -> JSON? {
        guard depth < Self.nestingLimit else { return nil }
        let closing = bytes[offset] == UInt8(ascii: "(") ? UInt8(ascii: ")") : bytes[offset] + 2
        // In `(https://a.example)` there is no key.
        let hasKeys = bytes[offset] == UInt8(ascii: "{") || bytes[at: offset - 1].isLetter
        offset += 1
        var keys: [String] = []
        var values: [JSON] = []
        while skipSpace() != closing {
            guard var value = value(depth: depth + 1) else { return nil }
            if hasKeys, takeSeparator() {
                guard let key = value.text, let member = self.value(depth: depth + 1, isMember: true) else {
                    return nil
                }
                keys.append(key)
                value = member
            }
            values.append(value)
            guard skipSpace() == UInt8(ascii: ",") || bytes[at: offset] == closing else { return nil }
            if bytes[offset] != closing { offset += 1 }
        }
        offset += 1
        if keys.isEmpty, closing != UInt8(ascii: "}") || !values.isEmpty {
            // Brackets around a long text only let it go on in the next line.
            return closing == UInt8(ascii: ")") && values.count == 1 ? values[0] : .array(values)
        }
        guard keys.count == values.count else { return nil }
        if positions[keys] == nil { positions[keys] = Dictionary(zip(keys, 0...)) { _, last in last } }
        return .object(JSON.Members(positions: positions[keys] ?? [:], values: values))
    }

    /// - Parameter isMember: True after a key, where a bare value may have colons, as a time has.
    private mutating func value(depth: Int, isMember: Bool = false) -> JSON? {
        let first = skipSpace()
        if first.isAny(of: "{[(") { return container(depth: depth) }
        if first.isAny(of: "bu"), bytes[at: offset + 1].isQuote { offset += 1 }
        if bytes[at: offset].isAny(of: "\"'`") { return joinedStrings() }
        // Ruby's symbols open with a colon.
        let start = first == UInt8(ascii: ":") ? offset + 1 : offset
        offset = bytes.end(from: start) { !$0.isAny(of: ",{}[]()\"\n") && (isMember || !$0.isAny(of: ":=")) }
        let word = bytes.text(start..<offset).trimmed
        guard !word.isEmpty else { return nil }
        guard bytes[at: offset].isAny(of: "({") else {
            return Self.constants[word] ?? (first.isLetter ? nil : Double(word)).map(JSON.number) ?? .string(word)
        }
        // A class with fields is an object. Any other call, such as a datetime's, is kept as it is written.
        let isClass = word.first?.isUppercase ?? false
        let inner = isClass ? container(depth: depth) : skipCall()
        return inner?.members == nil ? inner.map { _ in .string(bytes.text(start..<offset)) } : inner
    }

    private mutating func skipCall() -> JSON? {
        var open = 0
        repeat {
            guard offset < bytes.count, !bytes[offset].endsLine else { return nil }
            if bytes[offset].isAny(of: "({") { open += 1 }
            if bytes[offset].isAny(of: ")}") { open -= 1 }
            offset += 1
        } while open > 0
        return .null
    }

    /// Python and Node break a long text into several.
    private mutating func joinedStrings() -> JSON? {
        var text: [UInt8] = []
        repeat {
            guard readString(into: &text) else { return nil }
            if skipSpace() == UInt8(ascii: "+") { offset += 1 }
        } while skipSpace().isAny(of: "\"'`")
        return .string(String(decoding: text, as: UTF8.self))
    }

    private mutating func readString(into text: inout [UInt8]) -> Bool {
        let quote = bytes[offset]
        offset += 1
        while offset < bytes.count {
            let end = bytes.end(from: offset) { $0 != quote && $0 != UInt8(ascii: "\\") && $0 != .newline }
            text += bytes[offset..<end]
            offset = end + 1
            guard bytes[at: end] == UInt8(ascii: "\\") else { return bytes[at: end] == quote }
            text += escape()
        }
        return false
    }

    /// What follows a backslash stands for.
    private mutating func escape() -> [UInt8] {
        let letter = bytes[at: offset]
        offset += 1
        guard letter.isAny(of: "xuU") else {
            return [letter == UInt8(ascii: "n") ? .newline : letter.isAny(of: "rt") ? UInt8(ascii: " ") : letter]
        }
        var code = hex(count: letter == UInt8(ascii: "x") ? 2 : letter == UInt8(ascii: "u") ? 4 : 8)
        if (0xD800..<0xDC00).contains(code), bytes.has(Array(#"\u"#.utf8), at: offset) {
            offset += 2
            code = 0x10000 + (code & 0x3FF) << 10 + hex(count: 4) & 0x3FF
        }
        return Array(String(Unicode.Scalar(code) ?? "\u{FFFD}").utf8)
    }

    private mutating func hex(count: Int) -> UInt32 {
        let range = min(offset, bytes.count)..<min(offset + count, bytes.count)
        guard let code = UInt32(bytes.text(range), radix: 16) else { return 0xFFFD }
        offset = range.upperBound
        return code
    }

    /// Between a key and its value: `:`, `=` or `=>`.
    private mutating func takeSeparator() -> Bool {
        guard skipSpace().isAny(of: ":=") else { return false }
        offset += bytes[at: offset + 1] == UInt8(ascii: ">") ? 2 : 1
        return true
    }

    /// - Returns: The byte that follows, or 0 at the end.
    private mutating func skipSpace() -> UInt8 {
        offset = bytes.end(from: offset, while: \.isSpace)
        return bytes[at: offset]
    }
}

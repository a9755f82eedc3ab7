import HNCBytes

/// The punctuation, strings and numbers of a JSON text, taken from its front.
struct JSONText {
    static var fault: InputError {
        InputError("not valid JSON (look for a missing comma, quote or bracket, or for stray text)")
    }

    private static let escapes: [Unicode.Scalar: UInt32] = [
        "\"": 34, "\\": 92, "/": 47, "b": 8, "f": 12, "n": 10, "r": 13, "t": 9,
    ]

    private let bytes: ArraySlice<UInt8>
    /// False for JSON5.
    private let isStrict: Bool
    private(set) var offset: Int

    init(_ bytes: ArraySlice<UInt8>, isStrict: Bool) {
        self.bytes = bytes
        self.isStrict = isStrict
        offset = bytes.startIndex + bytes.byteOrderMarkLength
    }

    var line: Int { bytes[..<offset].prefix(max(bytes.count - 1, 0)).count { $0 == UInt8(ascii: "\n") } + 1 }

    /// In bytes, from 1.
    var column: Int { offset - (bytes[..<offset].lastIndex(of: .newline) ?? bytes.startIndex - 1) }

    private var current: Unicode.Scalar? { offset < bytes.endIndex ? Unicode.Scalar(bytes[offset]) : nil }

    /// The next character after spaces and comments.
    mutating func next() -> Unicode.Scalar? {
        while let character = current {
            if character <= " ", isStrict ? bytes[offset].isAny(of: " \t\r\n") : character != "\0" {
                offset += 1
            } else if character != "/" || isStrict || !skipComment() {
                return character
            }
        }
        return nil
    }

    mutating func take(_ character: Unicode.Scalar) -> Bool {
        guard next() == character else { return false }
        offset += 1
        return true
    }

    mutating func endItem(before closing: Unicode.Scalar) throws {
        guard take(",") else {
            guard next() == closing else { throw Self.fault }
            return
        }
        if isStrict, next() == closing { throw InputError("not valid JSON (a comma stands before \(closing))") }
    }

    mutating func isAtString() -> Bool { next() == "\"" || (!isStrict && current == "'") }

    /// With its colon.
    mutating func key() throws -> String {
        let isQuoted = isAtString()
        let key = isQuoted ? try string() : word()
        guard isQuoted || (!isStrict && !key.isEmpty), take(":") else { throw Self.fault }
        return key
    }

    /// A number, `true`, `false` or `null`.
    mutating func literal() throws -> JSON {
        let word = word()
        switch word {
        case "true": return .bool(true)
        case "false": return .bool(false)
        case "null": return .null
        case "NaN", "Infinity", "-Infinity": throw InputError("not valid JSON (it has no \(word); write null)")
        default:
            guard let number = Int(word).map(Double.init) ?? Double(word), number.isFinite,
                !isStrict || Self.isPlainNumber(word.utf8)
            else { throw Self.fault }
            return .number(number)
        }
    }

    mutating func string() throws -> String {
        let quote = bytes[offset]
        offset += 1
        var unescaped: [UInt8] = []
        while true {
            let run = bytes[offset...].prefix { byte in byte != quote && byte != UInt8(ascii: "\\") && byte >= 32 }
            offset = run.endIndex
            guard let character = current, character >= " " else { throw Self.fault }
            offset += 1
            if character == "\\" {
                unescaped += run
                unescaped += try escape().utf8
                continue
            }
            guard let text = String(utf8: unescaped.isEmpty ? run : (unescaped + run)[...]) else {
                throw InputError("not UTF-8 text")
            }
            return text
        }
    }

    private mutating func escape() throws -> Unicode.Scalar {
        guard let character = current else { throw Self.fault }
        offset += 1
        var value: UInt32
        switch character {
        case "u": value = try hexadecimal(digits: 4)
        case "x" where !isStrict: value = try hexadecimal(digits: 2)
        // JSON5 drops the line break. Stored configs were read by Foundation, which keeps it.
        case "'" where !isStrict, "\n" where !isStrict: value = character.value
        default:
            // A pattern's `\d` needs two backslashes, and JSON5's `d` would misread it.
            guard let known = Self.escapes[character] else { throw Self.fault }
            value = known
        }
        if (0xD800..<0xDC00).contains(value), bytes[offset...].starts(with: "\\u".utf8) {
            offset += 2
            let low = try hexadecimal(digits: 4)
            if (0xDC00..<0xE000).contains(low) {
                value = 0x10000 + (value - 0xD800) << 10 + (low - 0xDC00)
            } else {
                offset -= 6
            }
        }
        // JSON allows half a pair, which a program writes when it cuts a text inside an emoji.
        if isStrict, (0xD800..<0xE000).contains(value) { return "\u{FFFD}" }
        // A NUL would cut short a path or a command of the config.
        guard let scalar = Unicode.Scalar(value), value != 0 || isStrict else { throw Self.fault }
        return scalar
    }

    private mutating func hexadecimal(digits: Int) throws -> UInt32 {
        let written = bytes[offset...].prefix(digits)
        guard written.count == digits, written.allSatisfy({ $0 >= UInt8(ascii: "0") }),
            let value = UInt32(String(decoding: written, as: UTF8.self), radix: 16)
        else { throw Self.fault }
        offset += digits
        return value
    }

    private mutating func word() -> String {
        let start = offset
        while let character = current, Self.isOfWord(character) { offset += 1 }
        return String(decoding: bytes[start..<offset], as: UTF8.self)
    }

    private static func isOfWord(_ character: Unicode.Scalar) -> Bool {
        switch character {
        case "0"..."9", "a"..."z", "A"..."Z", "_", "$", ".", "+", "-", "\u{80}"...: true
        default: false
        }
    }

    /// `Double` also reads `+1`, `.5`, `01` and `0x1`.
    private static func isPlainNumber(_ word: String.UTF8View) -> Bool {
        let unsigned = word.dropFirst(word.first == UInt8(ascii: "-") ? 1 : 0)
        let whole = unsigned.prefix(while: \.isDigit)
        guard !whole.isEmpty, whole.count == 1 || whole.first != UInt8(ascii: "0") else { return false }
        let rest = unsigned[whole.endIndex...]
        guard let character = rest.first else { return true }
        return character == UInt8(ascii: ".")
            ? rest.dropFirst().first?.isDigit == true : character | 32 == UInt8(ascii: "e")
    }

    /// False if there is none, or it is not closed.
    private mutating func skipComment() -> Bool {
        let rest = bytes[offset...]
        if rest.starts(with: "//".utf8) {
            offset = rest.firstIndex(where: \.endsLine) ?? rest.endIndex
            return true
        }
        guard rest.starts(with: "/*".utf8),
            let length = rest.dropFirst(2).withUnsafeBufferPointer({ $0.offset(of: "*/") })
        else { return false }
        offset += length + 4
        return true
    }
}

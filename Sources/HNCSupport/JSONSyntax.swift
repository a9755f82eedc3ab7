/// Finds where JSON5 goes wrong, which Foundation on Linux does not tell. It is asked only about text that failed.
struct JSONSyntax {
    private static let nestingLimit = 512

    private let bytes: [UInt8]
    private var offset = 0

    /// From 1. Nil if it finds no fault.
    static func lineOfFault(in text: String) -> Int? {
        var syntax = JSONSyntax(bytes: Array(text.utf8))
        let isValue = syntax.skipValue(depth: 0)
        guard !isValue || syntax.next != nil else { return nil }
        let read = syntax.bytes.prefix(max(0, min(syntax.offset, syntax.bytes.count - 1)))
        return read.count { byte in byte == UInt8(ascii: "\n") } + 1
    }

    /// The next sign after spaces and comments.
    private var next: Unicode.Scalar? {
        mutating get {
            while offset < bytes.count {
                if bytes[offset...].starts(with: "//".utf8) {
                    skip(past: "\n")
                } else if bytes[offset...].starts(with: "/*".utf8) {
                    skip(past: "*/")
                } else if bytes[offset] <= 32 {
                    offset += 1
                } else {
                    return Unicode.Scalar(bytes[offset])
                }
            }
            return nil
        }
    }

    private mutating func skip(past end: String) {
        let found = bytes.indices.dropFirst(offset + 2).first { start in bytes[start...].starts(with: end.utf8) }
        offset = found.map { start in start + end.utf8.count } ?? bytes.count
    }

    private mutating func take(_ sign: Unicode.Scalar) -> Bool {
        guard next == sign else { return false }
        offset += 1
        return true
    }

    private mutating func skipValue(depth: Int) -> Bool {
        guard depth < Self.nestingLimit else { return false }
        if take("{") { return skipItems(until: "}", depth: depth) }
        if take("[") { return skipItems(until: "]", depth: depth) }
        if next == "\"" || next == "'" { return skipString() }
        let word = skipWord()
        return ["true", "false", "null"].contains(word) || Double(word) != nil
    }

    private mutating func skipItems(until closing: Unicode.Scalar, depth: Int) -> Bool {
        while !take(closing) {
            if closing == "}" {
                let hasKey = next == "\"" || next == "'" ? skipString() : !skipWord().isEmpty
                guard hasKey, take(":") else { return false }
            }
            guard skipValue(depth: depth + 1), take(",") || next == closing else { return false }
        }
        return true
    }

    private mutating func skipString() -> Bool {
        let quote = bytes[offset]
        offset += 1
        while offset < bytes.count, bytes[offset] != quote, bytes[offset] != UInt8(ascii: "\n") {
            if bytes[offset] == UInt8(ascii: "\\") {
                offset += 1
                // A pattern's `\d` needs two backslashes.
                guard offset < bytes.count, "\"'\\/bfnrtux0\n".utf8.contains(bytes[offset]) else { return false }
            }
            offset += 1
        }
        guard offset < bytes.count, bytes[offset] == quote else { return false }
        offset += 1
        return true
    }

    private mutating func skipWord() -> String {
        let word = bytes[offset...].prefix { byte in byte > 32 && !"{}[],:/\"'".utf8.contains(byte) }
        offset += word.count
        return String(decoding: word, as: UTF8.self)
    }
}

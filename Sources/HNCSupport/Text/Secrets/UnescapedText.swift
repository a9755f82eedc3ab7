/// A text without the escapes of URLs, string literals and HTML, in which programs print a secret.
struct UnescapedText {
    private static let entities: [String: UInt8] = ["amp": 38, "lt": 60, "gt": 62, "quot": 34, "apos": 39]
    private static let longestEntity = 8

    private(set) var bytes: [UInt8] = []
    /// For each byte and for the end, the place in the escaped text.
    private(set) var origins: [Int] = []

    init(_ escaped: [UInt8]) {
        var position = 0
        while position < escaped.count {
            let escape = Self.escape(opening: escaped[position...]) ?? (meaning: [escaped[position]], length: 1)
            bytes += escape.meaning
            origins += repeatElement(position, count: escape.meaning.count)
            position += escape.length
        }
        origins.append(position)
    }

    private static func escape(opening text: ArraySlice<UInt8>) -> (meaning: [UInt8], length: Int)? {
        func number(after skipped: Int, digits: Int) -> UInt32? {
            let written = text.dropFirst(skipped).prefix(digits)
            return written.count == digits ? UInt32(String(decoding: written, as: UTF8.self), radix: 16) : nil
        }
        func utf8(_ number: UInt32?) -> [UInt8]? { number.flatMap(Unicode.Scalar.init).map { Array(String($0).utf8) } }

        switch Unicode.Scalar(text[text.startIndex]) {
        case "+": return (Array(" ".utf8), 1)
        case "%": return number(after: 1, digits: 2).map { ([UInt8($0)], 3) }
        case "\\":
            if text.starts(with: #"\x"#.utf8), let byte = number(after: 2, digits: 2) { return ([UInt8(byte)], 4) }
            if text.starts(with: #"\u"#.utf8), let character = utf8(number(after: 2, digits: 4)) {
                return (character, 6)
            }
            return text.dropFirst().first.map { ([$0], 2) }
        case "&":
            guard let end = text.prefix(longestEntity + 2).firstIndex(of: UInt8(ascii: ";")) else { return nil }
            let name = String(decoding: text[..<end].dropFirst(), as: UTF8.self)
            let code = name.hasPrefix("#x") ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
            let meaning = name.hasPrefix("#") ? utf8(code) : entities[name].map { [$0] }
            return meaning.map { ($0, end + 1 - text.startIndex) }
        default: return nil
        }
    }
}

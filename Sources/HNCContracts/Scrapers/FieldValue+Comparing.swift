import HNCSupport
import HNModel
import HNParser
import HTMLDocument

/// A value of the reference compares itself with a scraper's text as a user would.
extension FieldValue {
    /// The value as a message shows it.
    var shown: String { integer.map(String.init) ?? "\"\(plain.clipped(to: 100))\"" }

    func matches(_ read: String) -> Bool {
        switch self {
        case .number(let value), .depth(let value): Self.numbers(in: read).first == value
        case .commentCount(let count): Self.numbers(in: read).first == count || (count == 0 && read == "discuss")
        case .itemID(let id): Self.numbers(in: read).last == id
        case .time(let time): Labels.time(in: read) == time
        case .link(let url): Self.isSame(Link.resolve(read), url)
        case .text(let text): Self.isSame(read, text)
        case .richText(let text): Self.isSame(read, text.plain) || Self.isSame(read, text.shown)
        }
    }

    /// The whole numbers in a text, in order.
    private static func numbers(in text: String) -> [Int] {
        let words = text.utf8.split { byte in !byte.isDigit && !",-".utf8.contains(byte) }
        return words.compactMap { word in
            Int(String(decoding: word.filter { byte in byte != UInt8(ascii: ",") }, as: UTF8.self))
        }
    }

    /// Equal but for whitespace. Looking up a scalar's properties is slow, so ASCII does without.
    private static func isSame(_ first: String, _ second: String) -> Bool {
        func isInk(_ scalar: Unicode.Scalar) -> Bool {
            scalar.isASCII ? !UInt8(ascii: scalar).isSpace : !scalar.properties.isWhitespace
        }
        return first.unicodeScalars.lazy.filter(isInk).elementsEqual(second.unicodeScalars.lazy.filter(isInk))
    }
}

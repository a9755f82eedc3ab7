import HNCBytes
import HNCSupport
import HNModel
import HNParser
import HTMLDocument

/// A value of the reference compares itself with a scraper's text as a user would.
extension FieldValue {
    /// The value that `matches` this text. Nil if there is none.
    init?(_ text: String, as form: Field.Form) {
        let text = text.trimmed
        guard !text.isEmpty else { return nil }
        let value: FieldValue? =
            switch form {
            case .number, .commentCount, .depth: Self.firstNumber(in: text).flatMap { FieldValue($0, as: form) }
            case .itemID: Self.numbers(in: text).last.map(FieldValue.itemID)
            case .time: Labels.time(in: text).map(FieldValue.time)
            case .link: .link(Link.resolve(text))
            case .text: .text(text)
            case .richText: .richText(RichText(plain: text))
            case .token: .token(text)
            }
        guard let value else { return nil }
        self = value
    }

    init?(_ number: Int, as form: Field.Form) {
        switch form {
        case .number: self = .number(number)
        case .commentCount: self = .commentCount(number)
        case .depth where number >= 0: self = .depth(number)
        case .itemID: self = .itemID(number)
        case .time: self = .time(number)
        case .depth, .link, .text, .richText, .token: return nil
        }
    }

    /// The value as a message shows it.
    package var shown: String {
        if case .token = self { return "the page's token" }
        return integer.map(String.init) ?? showing(plain)
    }

    /// What a scraper read in place of this value, as a message shows it.
    package func showing(_ read: String) -> String {
        if case .token = self { return "something else" }
        return "\"\(Secrets.masking(quote: read).clipped(to: 100))\""
    }

    /// This value and what a scraper read in its place, as a message shows them.
    func contrast(with read: String) -> (expected: String, read: String) {
        if case .token = self { return (shown, showing(read)) }
        guard integer == nil else { return (shown, showing(read)) }
        let contrast = Contrast(plain, read, ignoringSpaces: true)
        return (contrast.first, contrast.second)
    }

    package func matches(_ read: String) -> Bool {
        switch self {
        case .number(let value), .depth(let value): Self.firstNumber(in: read) == value
        case .commentCount(let count):
            Self.firstNumber(in: read) == count || (count == 0 && read.trimmed == "discuss")
        case .itemID(let id): Self.numbers(in: read).last == id
        case .time(let time): Labels.time(in: read) == time
        case .link(let url): Self.isSame(Link.resolve(read), url) || NormalizedURL.isSame(read, url)
        case .text(let text), .token(let text): Self.isSame(read, text)
        case .richText(let text): Self.isSame(read, text.plain) || Self.isSame(read, text.shown)
        }
    }

    /// Also takes what programs make of a value: a list of texts, HTML, a site in brackets, or milliseconds.
    package func matches(printed: JSON) -> Bool {
        guard let text = printed.text else { return false }
        if matches(text) { return true }
        switch self {
        case .time(let time):
            return printed.integer == time * 1000
        case .text:
            return text.trimmed.hasPrefix("(") && matches(String(text.trimmed.dropFirst().dropLast()))
        case .richText:
            let document = try? Document(Array("<html><body>\(text)</body></html>".utf8))
            return document.map { matches($0.text(of: 0)) } ?? false
        case .number, .commentCount, .depth, .itemID, .link, .token:
            return false
        }
    }

    /// True for a value that an encoder may leave out, or that the page does not spell as a number.
    package var isZero: Bool { self == .commentCount(0) || self == .depth(0) }

    /// Nil also if it is rounded or has a fraction, as in "191.9k".
    package static func firstNumber(in text: String) -> Int? {
        let rest = text.utf8.drop { !$0.isDigit }.drop { $0.isDigit || $0 == UInt8(ascii: ",") }
        let fraction = rest.first == UInt8(ascii: ".") ? rest.dropFirst().prefix(while: \.isDigit) : rest.prefix(0)
        let unit = rest[fraction.endIndex...].prefix(while: \.isLetter).map(\.lowercased)
        guard fraction.allSatisfy({ $0 == UInt8(ascii: "0") }), unit != [UInt8(ascii: "k")] else {
            return nil
        }
        return numbers(in: text).first
    }

    /// The whole numbers in a text, in order.
    private static func numbers(in text: String) -> [Int] {
        let words = text.utf8.split { !$0.isDigit && !",-".utf8.contains($0) }
        return words.compactMap { word in
            Int(String(decoding: word.filter { $0 != UInt8(ascii: ",") }, as: UTF8.self))
        }
    }

    /// Equal but for whitespace and for Unicode's ways to compose a letter. Looking up a scalar's properties is slow, so it is the last resort.
    private static func isSame(_ first: String, _ second: String) -> Bool {
        func isInk(_ scalar: Unicode.Scalar) -> Bool {
            scalar.isASCII ? !UInt8(ascii: scalar).isSpace : !scalar.properties.isWhitespace
        }
        if first.equalsButForSpaces(second) { return true }
        if first.isASCII, second.isASCII { return false }
        return String(first.unicodeScalars.filter(isInk)) == String(second.unicodeScalars.filter(isInk))
    }
}

extension JSON {
    /// A text, a whole number, or a list of those joined.
    package var text: String? {
        guard let array else { return string ?? integer.map(String.init) }
        let texts = array.compactMap(\.text)
        return texts.count == array.count && !texts.isEmpty ? texts.joined(separator: " ") : nil
    }
}

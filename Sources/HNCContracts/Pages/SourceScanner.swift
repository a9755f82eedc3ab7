import HNCBytes

/// Splits a page's bytes into tags and texts with their places, for an edit that must leave all else as it is.
///
/// A `Document` forgets where things stood, and how they were quoted.
struct SourceScanner: Sequence, IteratorProtocol {
    struct Attribute {
        /// In lower case.
        let name: String
        /// Without its quotes, and with entities as written.
        let value: String
        let range: Range<Int>
    }

    struct Tag {
        /// In lower case, and for an end tag with its slash.
        let name: String
        let attributes: [Attribute]
        let range: Range<Int>

        subscript(name: String) -> Attribute? {
            attributes.first { $0.name == name }
        }
    }

    enum Token {
        case tag(Tag)
        /// Also a comment, and the content of a script.
        case text(Range<Int>)
    }

    private let source: [UInt8]
    private var position = 0
    private var isInScript = false

    init(_ source: [UInt8]) { self.source = source }

    mutating func next() -> Token? {
        guard position < source.count else { return nil }
        if isAtTag { return .tag(tag()) }
        let start = position
        repeat { position += 1 } while position < source.count && !isAtTag
        return .text(start..<position)
    }

    private var isAtTag: Bool {
        guard source[position] == UInt8(ascii: "<") else { return false }
        let rest = source[(position + 1)...]
        if isInScript { return rest.lazy.map(\.lowercased).starts(with: "/script".utf8) }
        return (rest.first == UInt8(ascii: "/") ? rest.dropFirst() : rest).first?.isLetter == true
    }

    private mutating func tag() -> Tag {
        let start = position
        position += 1
        let name = text(take { !$0.isSpace && $0 != UInt8(ascii: ">") }).lowercased()
        var attributes: [Attribute] = []
        while true {
            take { $0.isSpace || $0 == UInt8(ascii: "/") }
            guard position < source.count, !skip(">") else { break }
            attributes.append(attribute())
        }
        isInScript = name == "script"
        return Tag(name: name, attributes: attributes, range: start..<position)
    }

    private mutating func attribute() -> Attribute {
        let name = text(take { !$0.isSpace && !"=>".utf8.contains($0) }).lowercased()
        take(while: \.isSpace)
        var range = position..<position
        if skip("=") {
            take(while: \.isSpace)
            range = value()
        }
        return Attribute(name: name, value: text(range), range: range)
    }

    private mutating func value() -> Range<Int> {
        for quote in ["\"", "'"] as [Unicode.Scalar] where skip(quote) {
            defer { _ = skip(quote) }
            return take { $0 != UInt8(ascii: quote) }
        }
        return take { !$0.isSpace && $0 != UInt8(ascii: ">") }
    }

    @discardableResult
    private mutating func take(while belongs: (UInt8) -> Bool) -> Range<Int> {
        let start = position
        while position < source.count, belongs(source[position]) { position += 1 }
        return start..<position
    }

    private mutating func skip(_ mark: Unicode.Scalar) -> Bool {
        guard position < source.count, source[position] == UInt8(ascii: mark) else { return false }
        position += 1
        return true
    }

    private func text(_ range: Range<Int>) -> String { String(decoding: source[range], as: UTF8.self) }
}

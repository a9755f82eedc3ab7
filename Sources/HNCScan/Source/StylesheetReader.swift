import HNCBytes

/// Finds the selectors of a stylesheet's rules. Each one of a list is a `Literal` of its own.
struct StylesheetReader {
    private(set) var selectors: [Literal] = []
    private(set) var comments: [Range<Int>] = []
    /// For each open brace, whether it or one around it is a selector's, and not that of `@media` or its kin.
    private var blocks: [Bool] = []
    private let source: [UInt8]
    /// What has been read since the last rule or declaration, cut at its commas.
    private var pending: [Range<Int>] = []
    private var start = 0

    init(_ source: [UInt8], in language: Language) {
        self.source = source
        var offset = source.byteOrderMarkLength
        start = offset
        var depth = 0
        while offset < source.count {
            if depth == 0, let end = endOfComment(at: offset, in: language) {
                comments.append(offset..<end)
                cut(at: offset, resumingAt: end)
                offset = end
                continue
            }
            switch Unicode.Scalar(source[offset]) {
            case "(", "[": depth += 1
            case ")", "]": depth = max(0, depth - 1)
            case "," where depth == 0: cut(at: offset, resumingAt: offset + 1)
            case "{", "}", ";":
                endStatement(at: offset, isRule: source[offset] == UInt8(ascii: "{"))
                depth = 0
            case "\n", "\r":
                if language.grammar == .indentedStylesheet { endStatement(at: offset, isRule: true) }
            default: break
            }
            offset += 1
        }
        endStatement(at: source.count, isRule: language.grammar == .indentedStylesheet)
    }

    private func endOfComment(at offset: Int, in language: Language) -> Int? {
        for case .comment(let comment) in language.tokens[Int(source[offset])]
        where source.has(comment.opening, at: offset) {
            return comment.end(in: source, from: offset) ?? source.count
        }
        return nil
    }

    private mutating func cut(at end: Int, resumingAt next: Int) {
        let first = source[min(start, end)..<end].firstIndex { !$0.isSpace }
        if let first { pending.append(first..<source.start(before: end, while: \.isSpace)) }
        start = next
    }

    private mutating func endStatement(at end: Int, isRule: Bool) {
        cut(at: end, resumingAt: end + 1)
        let isNested = blocks.last ?? false
        if isRule { selectors += pending.map { Literal(extent: $0, content: $0, isNested: isNested) } }
        if source[at: end] == UInt8(ascii: "{") {
            blocks.append(isNested || pending.first.map { source[$0.lowerBound] } != UInt8(ascii: "@"))
        } else if source[at: end] == UInt8(ascii: "}") {
            _ = blocks.popLast()
        }
        pending = []
    }
}

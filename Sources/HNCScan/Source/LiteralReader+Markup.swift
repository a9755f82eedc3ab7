import HNCBytes

/// Tags and their text, in which a quote or a slash means nothing: HTML, Vue, Svelte and JSX.
extension LiteralReader {
    private struct Tag {
        let name: String
        /// 1 if it opens an element, -1 if it ends one, and 0 if it does both.
        let depthChange: Int
    }

    /// By the tag that holds it.
    private static let embedded = ["script": Language.javaScript, "style": .scss]
    private static let attributeQuotes = ["\"", "'"].map { Quote($0, escapes: .none, spansLines: true) }
    /// How the names of attributes start whose values are code.
    private static let codeAttributes = ["on", "@", ":", "v-", "x-"]

    mutating func readPage() {
        while let tag = readNextTag() {
            guard tag.depthChange > 0, let inner = Self.embedded[tag.name] else { continue }
            let body = offset..<(source.offset(of: Array("</\(tag.name)".utf8), from: offset) ?? source.count)
            literals.append(Literal(extent: body, content: body, language: inner))
            offset = body.upperBound
        }
    }

    /// Returns false, and reads nothing, if no element starts here.
    mutating func readElement() -> Bool {
        let next = source[at: offset + 1]
        guard readsElements, mayNest, next.isLetter || next == UInt8(ascii: ">") else { return false }
        let start = offset
        let earlierCount = literals.count
        let earlierUnclosed = unclosed
        var depth = 0
        while let tag = readNextTag() {
            depth += tag.depthChange
            if depth <= 0 { return true }
        }
        literals.removeLast(literals.count - earlierCount)
        offset = start
        unclosed = earlierUnclosed
        readsElements = false
        return false
    }

    /// Nil at the end of the source.
    private mutating func readNextTag() -> Tag? {
        while true {
            offset = source.end(from: offset) { !$0.isAny(of: "<{") }
            guard offset < source.count else { return nil }
            let next = source[at: offset + 1]
            if source[offset] == UInt8(ascii: "{") {
                readBraces()
            } else if source.has(Array("<!--".utf8), at: offset) {
                skip(.block("<!--", "-->"))
            } else if next.isLetter || next.isAny(of: "/>") {
                return readTag()
            } else {
                offset += 1
            }
        }
    }

    private mutating func readTag() -> Tag {
        let isEnd = source[offset + 1] == UInt8(ascii: "/")
        let nameStart = offset + (isEnd ? 2 : 1)
        offset = source.end(from: nameStart, while: \.isOfName)
        let name = source.text(nameStart..<offset).lowercased()
        while offset < source.count, source[offset] != UInt8(ascii: ">") {
            if source[offset] == UInt8(ascii: "{") {
                readBraces()
            } else if source[offset].isQuote, source[offset - 1] == UInt8(ascii: "=") {
                readAttribute()
            } else {
                offset += 1
            }
        }
        let closesItself = source[at: offset - 1] == UInt8(ascii: "/")
        offset = min(offset + 1, source.count)
        return Tag(name: name, depthChange: isEnd ? -1 : closesItself ? 0 : 1)
    }

    private mutating func readAttribute() {
        let name = source.text(source.start(before: offset, limit: 60) { !$0.isSpace }..<offset)
        let earlierCount = literals.count
        read(Self.attributeQuotes[source[offset] == UInt8(ascii: "\"") ? 0 : 1])
        guard literals.count > earlierCount, Self.codeAttributes.contains(where: name.hasPrefix) else { return }
        literals[earlierCount].language = .javaScript
    }

    private mutating func readBraces() {
        offset += 1
        // Svelte's `{/if}` is no pattern.
        let isBlockEnd = source[at: offset] == UInt8(ascii: "/") && source[at: offset + 1].isLetter
        if language.grammar != .page, mayNest, !isBlockEnd { readInterpolatedCode(of: .bare) }
    }
}

import HNCBytes

package struct Token {
    package enum Kind: UInt8 {
        case word
        /// A name in backticks, which is never a keyword.
        case quotedWord
        /// One byte of punctuation or of an operator.
        case mark
        /// The content of a one-line string without escapes.
        case plainString
        /// The part of a string up to the backslash of an interpolation.
        case interpolated
        case otherLiteral
    }

    let start: Int32
    let count: Int32
    package let kind: Kind
    var startsLine: Bool
    /// Most comparisons end here, without a look at the source.
    let firstByte: UInt8
}

/// A file's tokens with its bytes. It is valid only inside `SwiftTokens.of`. Any index may be asked about.
package struct SwiftTokens {

    let source: Bytes
    package let all: [Token]
    var directives: [Directive] = []

    package static func of<Result>(_ bytes: [UInt8], _ body: (SwiftTokens) -> Result) -> Result {
        bytes.withUnsafeBufferPointer { source in
            var lexer = Lexer(source)
            let tokens = lexer.tokens()
            return body(SwiftTokens(source: source, all: tokens, directives: lexer.directives))
        }
    }

    /// The comments at the top of the file.
    var textBeforeCode: String { String(decoding: source.prefix(all.first.map { Int($0.start) } ?? 0), as: UTF8.self) }

    /// The end of a word, as a token of its own.
    func suffix(_ length: Int, of index: Int) -> Token {
        let start = Int(all[index].start + all[index].count) - length
        return Token(
            start: Int32(start), count: Int32(length), kind: .word, startsLine: false, firstByte: source[start])
    }

    func keeping(_ tokens: [Token]) -> SwiftTokens { SwiftTokens(source: source, all: tokens) }

    package var indices: Range<Int> { all.indices }

    package func kind(_ index: Int) -> Token.Kind? { indices.contains(index) ? all[index].kind : nil }

    package func isName(_ index: Int) -> Bool { kind(index) == .word || kind(index) == .quotedWord }

    /// True for a name that may be a type's.
    @inline(__always)
    func isCapitalised(_ index: Int) -> Bool {
        guard isName(index), all[index].count > 0 else { return false }
        let first = all[index].firstByte
        return !(UInt8(ascii: "a")...UInt8(ascii: "z")).contains(first) && first != UInt8(ascii: "$")
    }

    /// True after a dot that is no part of a range.
    @inline(__always)
    func isMember(_ index: Int) -> Bool { self.is(index - 1, ".") && !self.is(index - 2, ".") }

    package func isNumber(_ index: Int) -> Bool { kind(index) == .otherLiteral && Int(text(index)) != nil }

    package func bytes(_ index: Int) -> Bytes {
        Bytes(rebasing: source[Int(all[index].start)..<Int(all[index].start + all[index].count)])
    }

    package func text(_ index: Int) -> String { String(decoding: bytes(index), as: UTF8.self) }

    @inline(__always)
    package func `is`(_ index: Int, _ word: StaticString) -> Bool {
        guard indices.contains(index) else { return false }
        let token = all[index]
        guard token.firstByte == word.utf8Start.pointee, token.count == word.utf8CodeUnitCount,
            token.kind == .word || token.kind == .mark
        else { return false }
        return token.count == 1
            || bytes(index).elementsEqual(Bytes(start: word.utf8Start, count: word.utf8CodeUnitCount))
    }

    package func isAny(_ index: Int, of words: [StaticString]) -> Bool { words.contains { self.is(index, $0) } }

    func touchesPrevious(_ index: Int) -> Bool {
        index > 0 && all[index - 1].start + all[index - 1].count == all[index].start
    }

    /// +1 for an opening bracket of any kind, and -1 for a closing one.
    package func nesting(_ index: Int) -> Int {
        guard all[index].kind == .mark else { return 0 }
        switch all[index].firstByte {
        case UInt8(ascii: "("), UInt8(ascii: "["), UInt8(ascii: "{"): return 1
        case UInt8(ascii: ")"), UInt8(ascii: "]"), UInt8(ascii: "}"): return -1
        default: return 0
        }
    }

    /// The bracket that closes the one at `index`, or the end of the file.
    package func closing(_ index: Int) -> Int {
        var depth = 0
        return (index..<all.count).first { position in
            depth += nesting(position)
            return depth <= 0
        } ?? all.count
    }

    /// The token after the generic arguments that start at `index`, or `index` if none do.
    func afterGenerics(_ index: Int) -> Int {
        guard self.is(index, "<"), touchesPrevious(index) else { return index }
        var depth = 0
        for position in index..<min(index + Self.longestClause, all.count) {
            if isAny(position, of: ["{", "}", "=", ";"]) { break }
            if self.is(position, "<") { depth += 1 }
            if self.is(position, ">"), !self.is(position - 1, "-") { depth -= 1 }
            if depth == 0 { return position + 1 }
        }
        return index
    }

    /// The parenthesis that the one at `index` closes, if it is near.
    private func opening(_ index: Int) -> Int? {
        var depth = 0
        return (max(0, index - Self.longestClause)...index).reversed().first { position in
            depth += nesting(position)
            return depth == 0
        }
    }

    /// The modifiers and attribute names in front of the declaration whose keyword is at `index`.
    func modifiers(before index: Int) -> [String] {
        var found: [String] = []
        var position = index - 1
        while position >= 0, index - position < Self.longestClause {
            var hasArguments = false
            if self.is(position, ")") {
                guard let open = opening(position) else { break }
                position = open - 1
                hasArguments = true
            }
            guard kind(position) == .word else { break }
            let isAttribute = self.is(position - 1, "@")
            guard isAttribute || isAny(position, of: Self.modifierWords) else { break }
            // `private(set)` is no `private`.
            if isAttribute || !hasArguments || self.is(position, "unowned") { found.append(text(position)) }
            position -= isAttribute ? 2 : 1
        }
        return found
    }

    /// How many tokens a look ahead or back may cross, which keeps a scan linear.
    static let longestClause = 100

    private static let modifierWords: [StaticString] = [
        "public", "package", "internal", "fileprivate", "private", "open", "final", "static", "lazy", "weak", "unowned",
        "override", "nonisolated", "indirect", "dynamic", "distributed",
    ]
}

struct Token {
    enum Kind: UInt8 {
        case word
        /// A name in backticks, which is never a keyword.
        case quotedWord
        /// One byte of punctuation or of an operator.
        case mark
        /// The content of a one-line string without escapes.
        case plainString
        case otherLiteral
    }

    let start: Int32
    let count: Int32
    let kind: Kind
    let startsLine: Bool
}

/// A file's tokens with its bytes. It is valid only inside `SwiftTokens.of`. Any index may be asked about.
struct SwiftTokens {
    typealias Bytes = UnsafeBufferPointer<UInt8>

    let source: Bytes
    let all: [Token]

    static func of<Result>(_ bytes: [UInt8], _ body: (SwiftTokens) -> Result) -> Result {
        bytes.withUnsafeBufferPointer { source in
            var lexer = Lexer(source)
            return body(SwiftTokens(source: source, all: lexer.tokens()))
        }
    }

    var indices: Range<Int> { all.indices }

    func kind(_ index: Int) -> Token.Kind? { indices.contains(index) ? all[index].kind : nil }

    func isName(_ index: Int) -> Bool { kind(index) == .word || kind(index) == .quotedWord }

    func bytes(_ index: Int) -> Bytes {
        Bytes(rebasing: source[Int(all[index].start)..<Int(all[index].start + all[index].count)])
    }

    func text(_ index: Int) -> String { String(decoding: bytes(index), as: UTF8.self) }

    @inline(__always)
    func `is`(_ index: Int, _ word: StaticString) -> Bool {
        guard indices.contains(index), all[index].count == word.utf8CodeUnitCount,
            all[index].kind == .word || all[index].kind == .mark
        else { return false }
        return bytes(index).elementsEqual(Bytes(start: word.utf8Start, count: word.utf8CodeUnitCount))
    }

    func isAny(_ index: Int, of words: [StaticString]) -> Bool { words.contains { self.is(index, $0) } }

    func touchesPrevious(_ index: Int) -> Bool {
        index > 0 && all[index - 1].start + all[index - 1].count == all[index].start
    }

    /// +1 for an opening bracket of any kind, and -1 for a closing one.
    func nesting(_ index: Int) -> Int {
        guard all[index].kind == .mark else { return 0 }
        switch source[Int(all[index].start)] {
        case UInt8(ascii: "("), UInt8(ascii: "["), UInt8(ascii: "{"): return 1
        case UInt8(ascii: ")"), UInt8(ascii: "]"), UInt8(ascii: "}"): return -1
        default: return 0
        }
    }

    /// The bracket that closes the one at `index`, or the end of the file.
    func closing(_ index: Int) -> Int {
        var depth = 0
        return (index..<all.count).first { position in
            depth += nesting(position)
            return depth <= 0
        } ?? all.count
    }

    /// The modifiers and attribute names in front of the declaration whose keyword is at `index`.
    func modifiers(before index: Int) -> Set<String> {
        var found: Set<String> = []
        var position = index - 1
        while position >= 0, index - position < 100 {
            var hasArguments = false
            if self.is(position, ")") {
                guard let open = (max(0, position - 50)..<position).last(where: { self.is($0, "(") }) else { break }
                (position, hasArguments) = (open - 1, true)
            }
            guard kind(position) == .word else { break }
            let isAttribute = self.is(position - 1, "@")
            guard isAttribute || isAny(position, of: Self.modifierWords) else { break }
            // `private(set)` is no `private`.
            if isAttribute || !hasArguments || self.is(position, "unowned") { found.insert(text(position)) }
            position -= isAttribute ? 2 : 1
        }
        return found
    }

    private static let modifierWords: [StaticString] = [
        "public", "package", "internal", "fileprivate", "private", "open", "final", "static", "lazy", "weak", "unowned",
        "override", "nonisolated", "indirect", "dynamic", "distributed",
    ]
}

/// A place in a source file, counted from 1. As for the compiler, a column counts bytes.
struct SourcePosition: Sendable, Comparable {
    var line = 1
    var column = 1

    static func < (left: Self, right: Self) -> Bool { (left.line, left.column) < (right.line, right.column) }
}

/// Turns offsets into positions. Asked in page order, it reads each byte once.
struct LineCounter {
    private let tokens: SwiftTokens
    private var offset = 0
    private var line = 1
    private var lineStart: Int

    init(_ tokens: SwiftTokens) {
        self.tokens = tokens
        lineStart = tokens.source.starts(with: Lexer.byteOrderMark) ? Lexer.byteOrderMark.count : 0
    }

    mutating func position(of index: Int) -> SourcePosition {
        let target = Int(tokens.all[index].start)
        if target < offset { self = LineCounter(tokens) }
        let source = tokens.source
        while offset < target {
            if source[offset] == 10 || (source[offset] == 13 && source[offset + 1] != 10) {
                (line, lineStart) = (line + 1, offset + 1)
            }
            offset += 1
        }
        return SourcePosition(line: line, column: target - lineStart + 1)
    }
}

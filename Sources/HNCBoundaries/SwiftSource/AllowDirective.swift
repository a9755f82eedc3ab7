import Findings
import HNCBytes

/// A comment that starts with `hncontract:allow`, as the lexer finds it.
struct Directive {
    static let word = AllowComment.marker

    let start: Int
    let text: Range<Int>
    /// The token after it, if the comment has its line to itself.
    let nextToken: Int?

    static func opens(_ comment: Bytes) -> Bool {
        comment.count >= word.utf8.count && zip(comment, word.utf8).allSatisfy { byte, letter in byte | 32 == letter }
    }
}

/// A comment that lets one line break a rule: `// hncontract:allow RULE because…`.
struct AllowDirective: Sendable {
    let position: SourcePosition
    /// Its own line, or the next one with code. Attributes on lines of their own go with their declaration.
    let lines: ClosedRange<Int>
    /// The rule's name and the reason.
    let text: String

    static func all(in tokens: SwiftTokens) -> [AllowDirective] {
        var lines = LineCounter(tokens)
        return tokens.directives.map { directive in
            let position = lines.position(ofByte: directive.start)
            let text = String(
                decoding: tokens.source[directive.text].dropFirst(Directive.word.utf8.count), as: UTF8.self)
            guard let first = directive.nextToken, tokens.indices.contains(first) else {
                return AllowDirective(position: position, lines: position.line...position.line, text: text)
            }
            var ahead = lines
            let start = ahead.position(of: first).line
            let end = ahead.position(of: min(afterAttributes(first, tokens), tokens.all.count - 1)).line
            return AllowDirective(position: position, lines: start...end, text: text)
        }
    }

    private static func afterAttributes(_ start: Int, _ tokens: SwiftTokens) -> Int {
        var index = start
        while tokens.is(index, "@"), index - start < SwiftTokens.longestClause {
            index = tokens.is(index + 2, "(") ? tokens.closing(index + 2) + 1 : index + 2
        }
        return index
    }
}

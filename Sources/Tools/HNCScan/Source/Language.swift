import HNCBytes

/// How a programming language writes strings and comments. That is all that `scan` knows of it.
struct Language: Sendable {
    /// Text that is not code.
    struct Comment: Sendable {
        let opening: [UInt8]
        let closing: [UInt8]
        let nests: Bool

        static func line(_ opening: String) -> Comment { block(opening, "\n") }

        static func block(_ opening: String, _ closing: String, nests: Bool = false) -> Comment {
            Comment(opening: Array(opening.utf8), closing: Array(closing.utf8), nests: nests)
        }

        var isLine: Bool { closing == [.newline] }
    }

    /// What a run of bytes in code may begin.
    enum Token: Sendable {
        case comment(Comment)
        case string(Quote)
        /// One character in single quotes. In Rust and Scala a lone quote also starts a name.
        case character
        /// `/…/`, where it cannot be a division.
        case pattern
        /// These bytes, a name, and then all lines up to that name.
        case heredoc([UInt8])

        var opening: [UInt8] {
            switch self {
            case .comment(let comment): comment.opening
            case .string(let quote): quote.opening
            case .character: [UInt8(ascii: "'")]
            case .pattern: [UInt8(ascii: "/")]
            case .heredoc(let opening): opening
            }
        }
    }

    enum Grammar: Sendable {
        case code
        /// PHP: all before `<?` is a page.
        case template
        case stylesheet
        /// Stylus and Sass: a selector ends with its line.
        case indentedStylesheet
    }

    let grammar: Grammar
    /// By first byte, longest first.
    let tokens: [[Token]]
    /// True for the bytes at which the reader must look twice.
    let isNotable: [Bool]

    init(_ grammar: Grammar = .code, comments: [Comment], quotes: [Quote], others: [Token] = []) {
        self.grammar = grammar
        let all = (comments.map(Token.comment) + quotes.map(Token.string) + others).sorted { left, right in
            left.opening.count > right.opening.count
        }
        let tokens = (0...UInt8.max).map { byte in all.filter { token in token.opening[0] == byte } }
        self.tokens = tokens
        isNotable = (0...UInt8.max).map { byte in !tokens[Int(byte)].isEmpty || "(){}".utf8.contains(byte) }
    }

    var isStylesheet: Bool { grammar == .stylesheet || grammar == .indentedStylesheet }
}

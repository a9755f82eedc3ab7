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
        /// A tag of JSX, with all up to its end tag.
        case element
        /// These bytes, and then a value without quotes up to the end of the line, as in YAML.
        case plainValue([UInt8])
        /// A word with a dot in it, where one needs no quotes: `pup a.storylink`, or Clojure's `:a.storylink`.
        case dottedWord

        var opening: [UInt8] {
            switch self {
            case .comment(let comment): comment.opening
            case .string(let quote): quote.opening
            case .character: [UInt8(ascii: "'")]
            case .pattern: [UInt8(ascii: "/")]
            case .element: [UInt8(ascii: "<")]
            case .dottedWord: [UInt8(ascii: ".")]
            case .heredoc(let opening), .plainValue(let opening): opening
            }
        }
    }

    enum Grammar: Sendable {
        case code
        /// Code or a template, of which only the quotes are known.
        case unknown
        /// PHP: all before `<?` is a page.
        case template
        /// Tags and text, with scripts and styles among them.
        case page
        /// A page with code in braces: Vue and Svelte.
        case component
        /// Each string is a line of Python.
        case notebook
        case stylesheet
        /// Stylus and Sass: a selector ends with its line.
        case indentedStylesheet
    }

    /// Languages that have the same libraries.
    enum Family: Sendable {
        case swift, jvm, dart, python, javaScript, go, ruby, cSharp, php, style
        /// Settings, which some other file's code reads.
        case data
        case other
    }

    let family: Family
    let grammar: Grammar
    /// By first byte, longest first.
    let tokens: [[Token]]
    /// True for the bytes at which the reader must look twice.
    let isNotable: [Bool]

    init(_ family: Family, _ grammar: Grammar = .code, comments: [Comment], quotes: [Quote], others: [Token] = []) {
        self.family = family
        self.grammar = grammar
        let all = (comments.map(Token.comment) + quotes.map(Token.string) + others).sorted { left, right in
            left.opening.count > right.opening.count
        }
        let tokens = (0...UInt8.max).map { byte in all.filter { $0.opening[0] == byte } }
        self.tokens = tokens
        isNotable = (0...UInt8.max).map { !tokens[Int($0)].isEmpty || "(){}".utf8.contains($0) }
    }

    /// True for the guess that stands in for a language that the table lacks.
    var isUnknown: Bool { grammar == .unknown }

    var isStylesheet: Bool { grammar == .stylesheet || grammar == .indentedStylesheet }
}

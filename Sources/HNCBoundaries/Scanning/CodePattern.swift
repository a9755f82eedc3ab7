import HNCSupport

/// Something to look for among a file's tokens, and so never in a comment or a string.
enum CodePattern: Sendable {
    /// Tokens in a row, such as `Task.detached`. A name may hold `*`. The steps in `postfix` must touch the token before
    /// them, since `try!` is not `try !`.
    case sequence([Glob], postfix: Set<Int>)
    /// A type's stored property that lacks a modifier.
    case property(Glob, lacking: String)

    struct Hit: Sendable {
        let position: SourcePosition
        let text: String
    }

    /// Nil for a text without a token.
    init?(code: String) {
        var words: [String] = []
        var postfix: Set<Int> = []
        var continuesWord = false
        for character in code {
            let isWordPart = character.isLetter || character.isNumber || "_$*".contains(character)
            if isWordPart, continuesWord {
                words[words.count - 1].append(character)
            } else if !character.isWhitespace {
                if continuesWord, "!?".contains(character) { postfix.insert(words.count) }
                words.append(String(character))
            }
            continuesWord = isWordPart
        }
        guard !words.isEmpty else { return nil }
        self = .sequence(words.map(Glob.init(name:)), postfix: postfix)
    }

    func hits(in tokens: SwiftTokens) -> [Hit] {
        var lines = LineCounter(tokens)
        switch self {
        case .sequence(let globs, let postfix):
            let isLiteral = globs.map { !$0.description.contains("*") }
            let size = isLiteral[0] ? Int32(globs[0].description.utf8.count) : nil
            func matches(_ step: Int, at index: Int) -> Bool {
                // `?` is Swift's own here, not a wildcard.
                guard tokens.isName(index) || (isLiteral[step] && tokens.kind(index) == .mark) else { return false }
                return isLiteral[step]
                    ? tokens.bytes(index).elementsEqual(globs[step].description.utf8)
                    : globs[step].matches(bytes: tokens.bytes(index))
            }
            var hits: [Hit] = []
            for start in tokens.indices where size == nil || tokens.all[start].count == size {
                guard globs.indices.allSatisfy({ matches($0, at: start + $0) }),
                    postfix.allSatisfy({ tokens.touchesPrevious(start + $0) })
                else { continue }
                let words = (start..<start + globs.count).map {
                    (tokens.isName($0) && $0 > start && tokens.isName($0 - 1) ? " " : "") + tokens.text($0)
                }
                hits.append(Hit(position: lines.position(of: start), text: words.joined()))
            }
            return hits
        case .property(let name, let modifier):
            return Self.storedProperties(in: tokens)
                .filter {
                    name.matches(bytes: tokens.bytes($0 + 1)) && !tokens.modifiers(before: $0).contains(modifier)
                }
                .map { Hit(position: lines.position(of: $0), text: tokens.text($0 + 1)) }
        }
    }

    /// The `var` and `let` keywords directly inside a class, struct or actor, but for computed properties.
    private static func storedProperties(in tokens: SwiftTokens) -> [Int] {
        var found: [Int] = []
        var isTypeBody: [Bool] = []
        var opensType = false
        for index in tokens.indices {
            if tokens.is(index, "{") {
                isTypeBody.append(opensType)
                opensType = false
            } else if tokens.is(index, "}") {
                _ = isTypeBody.popLast()
            } else if tokens.is(index, "class") || tokens.is(index, "struct") || tokens.is(index, "actor") {
                let isDeclaration =
                    tokens.isName(index + 1) && !tokens.all[index + 1].startsLine && !tokens.is(index - 1, "import")
                if isDeclaration, !tokens.isAny(index + 1, of: ["func", "var", "let", "override", "subscript", "in"]) {
                    opensType = true
                }
            } else if isTypeBody.last == true, tokens.is(index, "var") || tokens.is(index, "let"),
                tokens.isName(index + 1)
            {
                let rest = min(index + 2, tokens.all.count)..<min(index + 100, tokens.all.count)
                let end = rest.first { tokens.isAny($0, of: ["=", "{", "}", ";"]) || tokens.all[$0].startsLine }
                let isComputed =
                    end.map { tokens.is($0, "{") && !tokens.isAny($0 + 1, of: ["didSet", "willSet"]) } ?? false
                if !isComputed { found.append(index) }
            }
        }
        return found
    }
}

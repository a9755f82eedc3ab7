/// The types that a file declares and names.
struct TypeFacts: Sendable {
    struct Mention: Sendable {
        let first: SourcePosition
        /// The first place where it is called as an initialiser.
        var creation: SourcePosition?
    }

    /// Top-level types that other files can see.
    var declared: Set<String> = []
    /// Types inside other types, which any file may reach through an extension or a subclass.
    var nested: Set<String> = []
    /// Private types, generic parameters and other capitalised names that mean something else in this file.
    var local: Set<String> = []
    var mentions: [String: Mention] = [:]

    private static let typeKeywords: [StaticString] = [
        "struct", "class", "enum", "actor", "protocol", "typealias", "associatedtype",
    ]

    init(_ tokens: SwiftTokens) {
        var lines = LineCounter(tokens)
        var depth = 0
        var index = 0
        while index < tokens.all.count {
            defer { index += 1 }
            depth = max(0, depth + tokens.nesting(index))
            if tokens.is(index, "import"), !tokens.isAny(index - 1, of: [".", "(", ","]) {
                while index + 1 < tokens.all.count, !tokens.all[index + 1].startsLine, !tokens.is(index + 1, ";") {
                    index += 1
                }
                continue
            }
            guard tokens.isName(index) else { continue }
            let isType = tokens.isAny(index - 1, of: Self.typeKeywords) && !tokens.all[index].startsLine
            if tokens.is(index + 1, "<"), isType || tokens.is(index - 1, "func") || tokens.is(index, "init") {
                noteGenericParameters(from: index + 1, tokens)
            }
            guard let first = tokens.bytes(index).first, !(97...122).contains(first), !tokens.is(index - 1, ".") else {
                continue
            }
            let name = tokens.text(index)
            if isType, depth > 0 {
                nested.insert(name)
            } else if isType, tokens.modifiers(before: index - 1).isDisjoint(with: ["private", "fileprivate"]) {
                declared.insert(name)
            } else if isType
                || (tokens.isAny(index - 1, of: ["case", "let", "var", "func"]) && !tokens.is(index + 1, "."))
            {
                local.insert(name)
            } else {
                let isCreated = tokens.is(index + 1, "(") || (tokens.is(index + 1, ".") && tokens.is(index + 2, "init"))
                if mentions[name] == nil { mentions[name] = Mention(first: lines.position(of: index)) }
                if isCreated, mentions[name]?.creation == nil { mentions[name]?.creation = lines.position(of: index) }
            }
        }
    }

    private mutating func noteGenericParameters(from open: Int, _ tokens: SwiftTokens) {
        var depth = 0
        for index in open..<min(open + 100, tokens.all.count) {
            depth += tokens.is(index, "<") ? 1 : tokens.is(index, ">") ? -1 : 0
            if depth == 0 { return }
            if depth == 1, tokens.isName(index), tokens.isAny(index - 1, of: ["<", ",", "each"]) {
                local.insert(tokens.text(index))
            }
        }
    }
}

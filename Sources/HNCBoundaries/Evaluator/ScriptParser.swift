/// Parses the Swift of manifests. Of a statement that it cannot parse, it keeps the words.
struct ScriptParser {
    struct Unparsable: Error {}

    private static let nestingLimit = 100
    let tokens: SwiftTokens
    var index = 0
    var script = Script()
    /// In a condition, a brace opens the body and is no trailing closure.
    var allowsTrailingClosure = true
    /// How many of `$0`, `$1`… the innermost closure has used.
    var anonymousCount = 0
    /// True inside braces, where a function can use the variables around it.
    var isLocal = false
    /// How many `#if` are open.
    var openSides = 0
    /// True where each name is a new one, as in `case let .named(name)`.
    var bindsNames = false
    /// Nil for a helper, whose lines no finding points at.
    private var lines: LineCounter?
    private var depth = 0
    /// Brackets that do not match can make it read the same code again at every level.
    private var effortLeft: Int

    /// A helper's constants become properties, since the order of its files says nothing.
    static func parse(_ written: SwiftTokens, isHelper: Bool = false) -> Script {
        let tokens = SettledBranches(of: written).remainingTokens
        var parser = ScriptParser(tokens: tokens, lines: isHelper ? nil : LineCounter(tokens))
        while !parser.isAtEnd {
            if isHelper { parser.members(of: nil) } else { parser.script.statements += parser.statements() }
            parser.index += 1
        }
        return parser.script
    }

    private init(tokens: SwiftTokens, lines: LineCounter?) {
        self.tokens = tokens
        self.lines = lines
        effortLeft = 20 * tokens.all.count + 100
    }

    var isAtEnd: Bool { index >= tokens.all.count }

    var isOnNewLine: Bool { isAtEnd || tokens.all[index].startsLine }

    func sees(_ word: StaticString, ahead: Int = 0) -> Bool { tokens.is(index + ahead, word) }

    mutating func take(_ word: StaticString) -> Bool {
        guard sees(word) else { return false }
        index += 1
        return true
    }

    mutating func expect(_ word: StaticString) throws {
        guard take(word) else { throw Unparsable() }
    }

    mutating func name() throws -> String {
        guard tokens.isName(index) else { throw Unparsable() }
        index += 1
        return tokens.text(index - 1)
    }

    mutating func position() -> SourcePosition? { isAtEnd ? nil : lines?.position(of: index) }

    /// Refuses a tree so deep that walking it could overflow the stack.
    mutating func deepen() throws {
        depth += 1
        effortLeft -= 1
        guard depth <= Self.nestingLimit, effortLeft > 0 else { throw Unparsable() }
    }

    mutating func nested<Result>(allowingTrailingClosure: Bool? = nil, _ parse: (inout Self) throws -> Result) throws
        -> Result
    {
        let before = (depth, allowsTrailingClosure, isLocal, bindsNames)
        defer { (depth, allowsTrailingClosure, isLocal, bindsNames) = before }
        try deepen()
        allowsTrailingClosure = allowingTrailingClosure ?? allowsTrailingClosure
        return try parse(&self)
    }

    /// The items up to `close`, whose opening bracket has been taken.
    mutating func items<Item>(until close: StaticString, _ item: (inout Self) throws -> Item) throws -> [Item] {
        try nested(allowingTrailingClosure: true) { parser in
            var items: [Item] = []
            while !parser.take(close) {
                items.append(try item(&parser))
                if !parser.sees(close) { try parser.expect(",") }
            }
            return items
        }
    }

    /// Passes over a statement that could not be parsed, and returns its words.
    mutating func giveUp(from start: Int) -> Set<String> {
        index = start
        skipStatement()
        let names = Set((start..<min(index, tokens.all.count)).filter(tokens.isName).map(tokens.text))
        script.unreadNames.formUnion(names)
        return names
    }

    /// Moves on to the next line or semicolon outside any bracket.
    mutating func skipStatement() {
        repeat {
            index = isAtEnd || tokens.nesting(index) <= 0 ? index + 1 : tokens.closing(index) + 1
        } while !isOnNewLine && !sees("}") && !sees(";")
    }

    /// Passes over a type, and returns its last name: `Dependency` for `[Target.Dependency]?`.
    mutating func type() -> String? {
        var last: String?
        var open = 0
        let start = index
        while !isAtEnd {
            let isArrow = sees(">") && sees("-", ahead: -1)
            let closes = tokens.nesting(index) < 0 || (sees(">") && !isArrow)
            let startsLine = index > start && isOnNewLine
            if open == 0, closes || startsLine || tokens.isAny(index, of: [",", "=", "{", ";", "in", "where", ":"]) {
                break
            }
            if closes { open -= 1 } else if tokens.nesting(index) > 0 || sees("<") { open += 1 }
            // A package's dependencies and a target's are often given the same names.
            let isOfPackage = sees("Dependency") && sees("Package", ahead: -2)
            if tokens.isCapitalised(index) { last = isOfPackage ? "PackageDependency" : tokens.text(index) }
            index += 1
        }
        return last
    }
}

/// The grammar of CSS selectors.
struct SelectorParser {
    private static let nestingLimit = 16
    private static let comparisons: [Unicode.Scalar: Condition.Comparison] = [
        "~": .word, "|": .dashPrefix, "^": .prefix, "$": .suffix, "*": .contains,
    ]
    private static let combinators: [Unicode.Scalar: Step.Combinator] = [">": .child, "+": .next, "~": .later]
    private static let ignoresCaseByFlag: [Unicode.Scalar: Bool] = ["i": true, "I": true, "s": false, "S": false]

    private var cursor: SelectorCursor
    private var nesting = 0

    init(_ source: String) throws(SelectorError) { cursor = try SelectorCursor(source) }

    mutating func parse() throws(SelectorError) -> [[Step]] {
        let alternatives = try list(isRelative: false)
        if let extra = cursor.next { throw cursor.error("unexpected \"\(extra)\"") }
        return alternatives
    }

    /// A relative selector, as in `:has(> a)`, may start with a combinator.
    private mutating func list(isRelative: Bool) throws(SelectorError) -> [[Step]] {
        var alternatives: [[Step]] = []
        repeat {
            alternatives.append(try chain(isRelative: isRelative))
        } while cursor.take(",")
        return alternatives
    }

    private mutating func chain(isRelative: Bool) throws(SelectorError) -> [Step] {
        cursor.skipSpace()
        var combinator = isRelative ? cursor.take(oneOf: Self.combinators) : nil
        var steps: [Step] = []
        repeat {
            cursor.skipSpace()
            steps.append(Step(combinator: combinator ?? .descendant, conditions: try compound()))
            combinator = nextCombinator()
        } while combinator != nil
        return steps
    }

    /// Nil at the end of a chain.
    private mutating func nextCombinator() -> Step.Combinator? {
        let hasSpace = cursor.skipSpace()
        if let written = cursor.take(oneOf: Self.combinators) { return written }
        guard hasSpace, let next = cursor.next, next != ",", next != ")" else { return nil }
        return .descendant
    }

    private mutating func compound() throws(SelectorError) -> [Condition] {
        let start = cursor.position
        var conditions: [Condition] = []
        if !cursor.take("*"), cursor.isAtName { conditions.append(.tag(try cursor.name())) }
        while let more = try qualifier() { conditions += more }
        guard cursor.position > start else { throw cursor.error("expected a selector") }
        return conditions
    }

    /// A class, an id, an attribute or a pseudo-class, if one comes next.
    private mutating func qualifier() throws(SelectorError) -> [Condition]? {
        if cursor.take(".") { return [.hasClass(try cursor.name())] }
        if cursor.take("#") {
            return [.attribute("id", .equals, value: Array(try cursor.name().utf8), ignoresCase: false)]
        }
        if cursor.take("[") { return [try attribute()] }
        if cursor.take(":") { return try pseudoClass() }
        return nil
    }

    private mutating func attribute() throws(SelectorError) -> Condition {
        cursor.skipSpace()
        let name = try cursor.name()
        cursor.skipSpace()
        if cursor.take("]") { return .attribute(name, .present, value: [], ignoresCase: false) }

        let comparison = cursor.take(oneOf: Self.comparisons) ?? .equals
        guard cursor.take("=") else { throw cursor.error("expected \"]\" or an attribute operator") }
        cursor.skipSpace()
        let value = if let text = try cursor.quoted() { text } else { try cursor.name() }
        cursor.skipSpace()
        let ignoresCase = cursor.take(oneOf: Self.ignoresCaseByFlag) ?? false
        cursor.skipSpace()
        guard cursor.take("]") else { throw cursor.error("expected \"]\" (quote a value that holds punctuation)") }
        return .attribute(name, comparison, value: Array(value.utf8), ignoresCase: ignoresCase)
    }

    private mutating func pseudoClass() throws(SelectorError) -> [Condition] {
        let start = cursor.position - 1
        if cursor.next == ":" { throw cursor.error("pseudo-elements are not supported", at: start) }
        let name = try cursor.name().lowercased()
        let isOfType = name.hasSuffix("-of-type")
        let first = Condition.position(Position(isOfType: isOfType))
        let last = Condition.position(Position(isFromEnd: true, isOfType: isOfType))
        switch name {
        case "first-child", "first-of-type": return [first]
        case "last-child", "last-of-type": return [last]
        case "only-child", "only-of-type": return [first, last]
        case "empty": return [.empty]
        case "root": return [.root]
        case "not": return [.not(try argument(isRelative: false))]
        case "is", "where": return [.anyOf(try argument(isRelative: false))]
        case "has": return [.has(try argument(isRelative: true))]
        case "nth-child", "nth-last-child", "nth-of-type", "nth-last-of-type":
            var position = try formula()
            position.isFromEnd = name.hasPrefix("nth-last")
            position.isOfType = isOfType
            return [.position(position)]
        default: throw cursor.error(":\(name) is not supported", at: start)
        }
    }

    private mutating func argument(isRelative: Bool) throws(SelectorError) -> [[Step]] {
        try cursor.expect("(")
        nesting += 1
        defer { nesting -= 1 }
        guard nesting <= Self.nestingLimit else {
            throw cursor.error("over the limit of \(Self.nestingLimit) nested lists")
        }
        let alternatives = try list(isRelative: isRelative)
        try cursor.expect(")")
        return alternatives
    }

    private mutating func formula() throws(SelectorError) -> Position {
        try cursor.expect("(")
        let start = cursor.position
        let text = cursor.text(upTo: ")").filter { character in !character.isWhitespace }
        try cursor.expect(")")
        guard let position = Position(formula: text.lowercased()) else {
            throw cursor.error("expected a number, odd, even or a formula such as 2n+1", at: start)
        }
        return position
    }
}

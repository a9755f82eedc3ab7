/// The grammar of CSS selectors.
struct SelectorParser {
    private static let nestingLimit = 16
    private static let comparisons: [Unicode.Scalar: Condition.Comparison] = [
        "~": .word, "|": .dashPrefix, "^": .prefix, "$": .suffix, "*": .contains,
    ]
    private static let ignoresCaseByFlag: [Unicode.Scalar: Bool] = ["i": true, "I": true, "s": false, "S": false]
    /// HTML lists these under "Case-sensitivity of selectors".
    private static let caseBlindAttributes: Set = [
        "accept", "accept-charset", "align", "alink", "axis", "bgcolor", "charset", "checked", "clear", "codetype",
        "color", "compact", "declare", "defer", "dir", "direction", "disabled", "enctype", "face", "frame", "hreflang",
        "http-equiv", "lang", "language", "link", "media", "method", "multiple", "nohref", "noresize", "noshade",
        "nowrap", "readonly", "rel", "rev", "rules", "scope", "scrolling", "selected", "shape", "target", "text",
        "type", "valign", "valuetype", "vlink",
    ]

    private let grammar: SelectorGrammar
    private var cursor: SelectorCursor
    private var nesting = 0

    init(_ source: String, grammar: SelectorGrammar) throws(SelectorError) {
        self.grammar = grammar
        cursor = try SelectorCursor(source)
    }

    mutating func parse() throws(SelectorError) -> [[Step]] {
        let alternatives = try list(isRelative: false)
        if let extra = cursor.next { throw cursor.error("unexpected \"\(extra)\"") }
        return alternatives
    }

    /// A leading combinator starts from the scope or, in a relative selector such as `:has(> a)`, from its element.
    private mutating func list(isRelative: Bool) throws(SelectorError) -> [[Step]] {
        var alternatives: [[Step]] = []
        repeat {
            alternatives.append(try chain(isRelative: isRelative))
        } while cursor.take(",")
        return alternatives
    }

    private mutating func chain(isRelative: Bool) throws(SelectorError) -> [Step] {
        cursor.skipSpace()
        var combinator = isRelative || nesting == 0 ? cursor.take(oneOf: Step.Combinator.bySign) : nil
        var steps: [Step] = combinator == nil || isRelative ? [] : [.scope]
        repeat {
            cursor.skipSpace()
            steps.append(Step(try compound(), after: combinator ?? .descendant))
            combinator = cursor.combinator()
        } while combinator != nil
        return steps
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
        if cursor.take(".") { return [.hasClass(try cursor.name(), ignoresCase: grammar.hasCaseBlindClasses)] }
        if cursor.take("#") { return [.id(try cursor.name())] }
        if cursor.take("[") { return [try attribute()] }
        if cursor.take(":") { return try pseudoClass() }
        return nil
    }

    private mutating func attribute() throws(SelectorError) -> Condition {
        cursor.skipSpace()
        let name = try cursor.name()
        cursor.skipSpace()
        if cursor.take("]") { return .attribute(name, .present, value: [], ignoresCase: false) }

        let isNegated = grammar.hasExtensions && cursor.take("!")
        let comparison = cursor.take(oneOf: Self.comparisons) ?? .equals
        guard cursor.take("=") else { throw cursor.error("expected \"]\" or an attribute operator") }
        cursor.skipSpace()
        let value = try quotedOrName()
        cursor.skipSpace()
        let isCaseBlind = grammar.hasCaseBlindValues && Self.caseBlindAttributes.contains(name.lowercased())
        let ignoresCase = cursor.take(oneOf: Self.ignoresCaseByFlag) ?? isCaseBlind
        cursor.skipSpace()
        guard cursor.take("]") else { throw cursor.error("expected \"]\" (quote a value that holds punctuation)") }
        let condition = Condition.attribute(name, comparison, value: Array(value.utf8), ignoresCase: ignoresCase)
        return isNegated ? .not([[Step([condition])]]) : condition
    }

    private mutating func quotedOrName() throws(SelectorError) -> String {
        if let text = try cursor.quoted() { return text }
        return try cursor.name()
    }

    private mutating func pseudoClass() throws(SelectorError) -> [Condition] {
        let start = cursor.position - 1
        if cursor.next == ":" { throw cursor.error("pseudo-elements are not supported", at: start) }
        let name = try cursor.name().lowercased()
        if var positions = try cursor.positions(named: name) {
            if name.hasPrefix("nth") { positions[0].among = try endOfFormula(allowsSelector: name.hasSuffix("child")) }
            return positions.map(Condition.position)
        }
        switch name {
        case "empty": return [.empty]
        case "root": return [.root]
        case "scope": return [.scope]
        case "not": return [.not(try argument(isRelative: false))]
        case "is", "where": return [.anyOf(try argument(isRelative: false))]
        case "has": return [.has(try argument(isRelative: true))]
        case "contains" where grammar.hasExtensions: return [try containsText()]
        default: throw cursor.error(":\(name) is not supported", at: start)
        }
    }

    /// The selector of `:nth-child(2 of .athing)`, if there is one.
    private mutating func endOfFormula(allowsSelector: Bool) throws(SelectorError) -> [[Step]]? {
        if allowsSelector, cursor.take(word: "of") { return try restOfArgument(isRelative: false) }
        try cursor.expect(")")
        return nil
    }

    private mutating func containsText() throws(SelectorError) -> Condition {
        try cursor.expect("(")
        cursor.skipSpace()
        let wanted = try quotedOrName()
        cursor.skipSpace()
        try cursor.expect(")")
        return .test { node, document in document.wholeText(of: node).contains(literal: wanted) }
    }

    private mutating func argument(isRelative: Bool) throws(SelectorError) -> [[Step]] {
        try cursor.expect("(")
        return try restOfArgument(isRelative: isRelative)
    }

    private mutating func restOfArgument(isRelative: Bool) throws(SelectorError) -> [[Step]] {
        nesting += 1
        defer { nesting -= 1 }
        guard nesting <= Self.nestingLimit else {
            throw cursor.error("over the limit of \(Self.nestingLimit) nested lists")
        }
        let alternatives = try list(isRelative: isRelative)
        try cursor.expect(")")
        return alternatives
    }
}

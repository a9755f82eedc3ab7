/// The grammar of CSS selectors.
struct SelectorParser: SelectorListParser {
    static let nestingLimit = 16
    static let allowsLeadingCombinators = false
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
    var cursor: SelectorCursor
    var nesting = 0

    init(_ source: String, grammar: SelectorGrammar) throws(SelectorError) {
        self.grammar = grammar
        cursor = try SelectorCursor(source)
    }

    mutating func tag() throws(SelectorError) -> String? {
        !cursor.take("*") && cursor.isAtName ? try cursor.name() : nil
    }

    mutating func qualifier() throws(SelectorError) -> [Condition]? {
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
        case "not": return [.not(try argument())]
        case "is", "where": return [.anyOf(try argument())]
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
}

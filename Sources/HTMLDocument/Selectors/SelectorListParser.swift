/// What CSS and its dialects share: lists of chains of steps, and lists in parentheses. A dialect reads one step.
package protocol SelectorListParser {
    static var nestingLimit: Int { get }
    /// Whether a chain inside any parentheses may open with a combinator, as in `:not(> a)`.
    static var allowsLeadingCombinators: Bool { get }
    var cursor: SelectorCursor { get set }
    var nesting: Int { get set }

    /// The tag that opens a step, if it names one.
    mutating func tag() throws(SelectorError) -> String?

    /// A class, an id, an attribute or a pseudo-class, if one comes next.
    mutating func qualifier() throws(SelectorError) -> [Condition]?
}

extension SelectorListParser {
    package mutating func parse() throws(SelectorError) -> [[Step]] {
        let alternatives = try list(isRelative: false)
        if let extra = cursor.next { throw cursor.error("unexpected \"\(extra)\"") }
        return alternatives
    }

    package mutating func argument(isRelative: Bool = false) throws(SelectorError) -> [[Step]] {
        try cursor.expect("(")
        return try restOfArgument(isRelative: isRelative)
    }

    mutating func restOfArgument(isRelative: Bool) throws(SelectorError) -> [[Step]] {
        nesting += 1
        defer { nesting -= 1 }
        guard nesting <= Self.nestingLimit else {
            throw cursor.error("over the limit of \(Self.nestingLimit) nested lists")
        }
        let alternatives = try list(isRelative: isRelative)
        try cursor.expect(")")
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
        let mayLead = isRelative || nesting == 0 || Self.allowsLeadingCombinators
        var combinator = mayLead ? cursor.take(oneOf: Step.Combinator.bySign) : nil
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
        var conditions = try tag().map { [Condition.tag($0)] } ?? []
        while let more = try qualifier() { conditions += more }
        guard cursor.position > start else { throw cursor.error("expected a selector") }
        return conditions
    }
}

import HTMLDocument

/// The grammar of jsoup's selectors.
struct JsoupParser: SelectorListParser {
    /// Each `:has` may double the work, so the limit is lower than that of CSS.
    static let nestingLimit = 6
    static let allowsLeadingCombinators = true

    var cursor: SelectorCursor
    var nesting = 0

    init(_ source: String) throws(SelectorError) { cursor = try SelectorCursor(source) }

    mutating func tag() throws(SelectorError) -> String? {
        // HTML has no namespaces, so `*|a` is `a`.
        let hasTag = cursor.take("*") ? cursor.take("|") : cursor.isAtName
        return hasTag ? try cursor.name() : nil
    }

    mutating func qualifier() throws(SelectorError) -> [Condition]? {
        let start = cursor.position
        if cursor.take(".") { return [.hasClass(try cursor.name(), ignoresCase: true)] }
        if cursor.take("#") { return [.id(try cursor.name())] }
        if cursor.take(":") { return try pseudoClass(at: start) }
        guard cursor.next == "[" else { return nil }
        let inside = try cursor.enclosed(by: "[", "]")
        return [try placingErrors(at: start) { try JsoupAttribute.condition(inside) }]
    }

    private mutating func pseudoClass(at start: Int) throws(SelectorError) -> [Condition] {
        if cursor.next == ":" { throw cursor.error("jsoup has no pseudo-elements", at: start) }
        let name = try cursor.name().lowercased()
        if let positions = try cursor.positions(named: name) {
            if name.hasPrefix("nth") { try cursor.expect(")") }
            return positions.map(Condition.position)
        }
        if let test = JsoupTextTest.byName[name] {
            let argument = try cursor.enclosed(by: "(", ")")
            return [try placingErrors(at: start) { try test.condition(for: argument) }]
        }
        switch name {
        case "eq": return [.position(Position(offset: try index() + 1))]
        case "gt": return [.position(Position(step: 1, offset: try index() + 2))]
        case "lt": return [.position(Position(step: -1, offset: try index())), .not([[.scope]])]
        case "empty": return [.empty]
        case "root": return [.scope]
        case "not": return [.not(try argument())]
        case "is": return [.anyOf(try argument())]
        case "has": return [.anyOf(try argument().flatMap(Self.holders(of:)))]
        default: throw cursor.error(":\(name) is not supported in jsoup's dialect", at: start)
        }
    }

    /// The ways in which an element can have `steps`. Unlike in CSS, it may be the first of them itself.
    private static func holders(of steps: [Step]) -> [[Step]] {
        let rest = Array(steps.dropFirst())
        if case .scope = steps[0].conditions.first { return [[Step([.has([rest])])]] }
        let above = [Step([.has([steps])])]
        guard let second = rest.first, second.combinator == .descendant || second.combinator == .child else {
            return [above]
        }
        return [above, [Step(steps[0].conditions + [.has([rest])])]]
    }

    /// A place among siblings, counted from 0.
    private mutating func index() throws(SelectorError) -> Int {
        let start = cursor.position + 1
        guard let index = UInt16(try cursor.enclosed(by: "(", ")").trimmed) else {
            throw cursor.error("expected a number from 0", at: start)
        }
        return Int(index)
    }

    private func placingErrors(at start: Int, _ make: () throws -> Condition) throws(SelectorError) -> Condition {
        do {
            return try make()
        } catch {
            throw cursor.error("\(error)", at: start)
        }
    }
}

/// A parsed CSS selector list.
public struct CSSSelector: Sendable, CustomStringConvertible {
    /// The selector as it was written.
    public let description: String
    let alternatives: [[Step]]

    public init(_ source: String) throws(SelectorError) {
        var parser = SelectorParser(source)
        description = source
        alternatives = try parser.parse()
    }
}

/// A compound selector and its relation to the step before it.
struct Step: Sendable {
    enum Combinator { case descendant, child, next, later }

    var combinator: Combinator
    var conditions: [Condition]
}

enum Condition: Sendable {
    enum Comparison { case present, equals, word, dashPrefix, prefix, suffix, contains }

    case tag(String)
    case hasClass(String)
    case attribute(String, Comparison, value: [UInt8], ignoresCase: Bool)
    /// The position among siblings is `step * n + offset` for some n ≥ 0.
    case position(step: Int, offset: Int, fromEnd: Bool, ofType: Bool)
    case empty
    case root
    case not([[Step]])
    case anyOf([[Step]])
    case has([[Step]])
}

/// A parsed CSS selector list.
public struct CSSSelector: Sendable, CustomStringConvertible {
    /// The selector as it was written.
    public let description: String
    let alternatives: [[Step]]

    public init(_ source: String) throws(SelectorError) {
        var parser = try SelectorParser(source)
        description = source
        alternatives = try parser.parse()
    }

    /// The classes that it names, in the order written.
    package var classNames: [String] { Condition.anyOf(alternatives).classNames }
}

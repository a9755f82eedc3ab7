/// A parsed CSS selector list.
package struct CSSSelector: Sendable, CustomStringConvertible {
    /// The selector as it was written.
    package let description: String
    package let alternatives: [[Step]]

    package init(_ source: String) throws(SelectorError) { try self.init(source, grammar: SelectorGrammar()) }

    package init(_ source: String, grammar: SelectorGrammar) throws(SelectorError) {
        var parser = try SelectorParser(source, grammar: grammar)
        self.init(source, alternatives: try parser.parse())
    }

    /// A selector that another dialect's parser has read.
    package init(_ source: String, alternatives: [[Step]]) {
        description = source
        self.alternatives = alternatives
    }

    /// The classes that it names, in the order written.
    package var classNames: [String] {
        conditions.compactMap { condition in
            guard case .hasClass(let name, _) = condition else { return nil }
            return name
        }
    }

    /// True if what it matches depends on the element from which the search starts.
    package var usesScope: Bool {
        conditions.contains { condition in
            guard case .scope = condition else { return false }
            return true
        }
    }

    private var conditions: [Condition] { Condition.anyOf(alternatives).flattened }
}

/// Where libraries read CSS in ways of their own. The defaults are the standard's.
package struct SelectorGrammar: Sendable {
    /// HTML compares the values of attributes such as `align` and `type` in any letter case. parsel does not.
    package var hasCaseBlindValues = true
    /// So does a browser with classes, on a page that has no doctype.
    package var hasCaseBlindClasses = false
    /// `:contains("text")` and `[name!="value"]`, which parsel and jQuery add.
    package var hasExtensions = false

    package init() {}
}

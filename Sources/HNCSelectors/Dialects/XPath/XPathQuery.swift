import HNCSupport
import HTMLDocument

/// XPath 1.0, run by libxml2, with parsel's `has-class` and `re:test`. A row is the context node.
struct XPathQuery: Query {
    /// Also the node tests, and the operators that may stand before a parenthesis.
    private static let functions: Set = [
        "last", "position", "count", "id", "local-name", "namespace-uri", "name", "string", "concat", "starts-with",
        "contains", "substring-before", "substring-after", "substring", "string-length", "normalize-space",
        "translate", "boolean", "not", "true", "false", "lang", "number", "sum", "floor", "ceiling", "round",
        "has-class", "test", "text", "node", "comment", "processing-instruction", "and", "or", "div", "mod",
    ]
    private static let firstOperationLimit = 2000

    let description: String

    init(_ source: String) throws(SelectorError) {
        description = source
        _ = try SelectorCursor(source)
        let parts = SelectorParts(source)
        func error(_ reason: String, at offset: Int) -> SelectorError {
            let column = parts.text(0..<min(offset, parts.bytes.count)).unicodeScalars.count + 1
            return SelectorError(column: column, reason: reason, source: source)
        }
        if let offset = parts.bytes.firstIndex(of: 0) ?? XPathTree.offsetOfFault(in: source) {
            throw error("it is not valid XPath 1.0", at: offset)
        }
        // libxml2 finds a function missing only when it gets there, which on another page it may not.
        if let name = parts.calls.first(where: { !Self.functions.contains(parts.text($0)) }) {
            throw error("XPath 1.0 has no function \(parts.text(name))()", at: name.lowerBound)
        }
    }

    var dialect: Dialect { .xpath }

    var classNames: [String] {
        let quoted = description.split(omittingEmptySubsequences: false) { "\"'".contains($0) }
        let values = stride(from: 1, to: quoted.count, by: 2).filter { quoted[$0 - 1].contains("class") }
        return values.flatMap { quoted[$0].split(separator: " ").map(String.init) }
    }

    func matches(in document: Document) throws -> [Match] {
        // lxml and parsel start from the root element.
        let context = document.childElements(of: 0).first ?? 0
        return try matches(in: document, from: context, limit: CostLimit(on: document))
    }

    func matches(in document: Document, from rows: [SearchRange]) throws -> [[Match]] {
        let limit = CostLimit(on: document)
        return try rows.map { try matches(in: document, from: $0.element, limit: limit) }
    }

    /// libxml2 can count operations but not time, and some operations take long. So it gets more of them, run by run.
    private func matches(in document: Document, from context: Node, limit: CostLimit) throws -> [Match] {
        let tree = try document.xpathTree()
        var patterns: [String: Pattern] = [:]
        func test(_ text: String, pattern: String, flags: String) throws -> Bool {
            try limit.check()
            let source = flags.contains("i") ? "(?i)" + pattern : pattern
            let compiled = try patterns[source] ?? Pattern(source)
            patterns[source] = compiled
            return try compiled.isFound(in: text)
        }
        var operations = Self.firstOperationLimit
        while true {
            try limit.check()
            do {
                let items = try tree.evaluate(description, from: context, operations: operations, test: test)
                return items.compactMap { match(for: $0, from: context, in: document) }
            } catch XPathTree.Failure.outOfOperations {
                operations *= 3
            } catch XPathTree.Failure.invalid {
                throw InputError("\(description) gives a function or an operator the wrong number or kind of values")
            }
        }
    }

    private func match(for item: XPathTree.Item, from context: Node, in document: Document) -> Match? {
        switch item {
        case .node(let node): Match(node, in: document)
        case .attribute(let name, let owner): Match(attribute: name, of: owner, in: document)
        case .value(let value): Match(context, value: value)
        }
    }
}

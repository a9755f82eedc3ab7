import HNCBytes
import HTMLDocument

/// CSS as Scrapy's parsel reads it: a selector may end in `::text` or `::attr(name)`, and sees nothing above its row.
struct ParselQuery: Query {
    /// What an alternative takes from the elements that it finds.
    private enum Take {
        case element, text
        case attribute(String)
    }

    private struct Alternative {
        let selector: CSSSelector
        let take: Take
        /// After a space, as in `td ::text`, it takes from all that is inside as well.
        let isDeep: Bool
    }

    static let grammar = {
        var grammar = SelectorGrammar()
        grammar.hasCaseBlindValues = false
        grammar.hasExtensions = true
        return grammar
    }()

    let description: String
    private let alternatives: [Alternative]

    init(_ source: String, grammar: SelectorGrammar = Self.grammar) throws(SelectorError) {
        description = source
        let parts = SelectorParts(source)
        guard Self.selectsValues(parts) else {
            let selector = try CSSSelector(source, grammar: grammar)
            alternatives = [Alternative(selector: selector, take: .element, isDeep: false)]
            return
        }
        _ = try SelectorCursor(source)
        alternatives = try parts.alternatives.map { range throws(SelectorError) in
            try Self.alternative(SelectorParts(parts.text(range)), grammar: grammar)
        }
    }

    static func selectsValues(_ parts: SelectorParts) -> Bool {
        parts.alternatives.contains { pseudoElement(of: SelectorParts(parts.text($0))) != nil }
    }

    var dialect: Dialect { .parsel }

    var classNames: [String] { alternatives.flatMap(\.selector.classNames) }

    func matches(in document: Document) throws -> [Match] {
        try matches(by: Matcher(limitedOn: document), in: document)
    }

    func matches(in document: Document, from rows: [SearchRange]) throws -> [[Match]] {
        let matcher = Matcher(limitedOn: document)
        return try rows.map { try matches(by: matcher.confined(to: $0), in: document) }
    }

    private func matches(by matcher: Matcher, in document: Document) throws -> [Match] {
        var found: Set<Match> = []
        for alternative in alternatives {
            var elements = try matcher.nodes(matching: alternative.selector.alternatives)
            if alternative.isDeep { elements = document.elements(inOrBelow: elements) }
            for node in elements { found.formUnion(Self.matches(taking: alternative.take, from: node, in: document)) }
        }
        return found.sorted { left, right in (left.node, left.attribute ?? "") < (right.node, right.attribute ?? "") }
    }

    private static func matches(taking take: Take, from node: Node, in document: Document) -> [Match] {
        switch take {
        case .element: [Match(node)]
        case .text: document.children(of: node).filter(document.isText).map { Match($0, in: document) }
        case .attribute(let name): Match(attribute: name, of: node, in: document).map { [$0] } ?? []
        }
    }

    private static func alternative(_ parts: SelectorParts, grammar: SelectorGrammar) throws(SelectorError)
        -> Alternative
    {
        guard let (offset, take) = pseudoElement(of: parts) else {
            let selector = try CSSSelector(parts.text(parts.bytes.indices), grammar: grammar)
            return Alternative(selector: selector, take: .element, isDeep: false)
        }
        var head = parts.text(0..<offset)
        if head.hasSuffix(" *") { head.removeLast() }
        let last = head.utf8.last { !$0.isSpace }
        // A step that is left out stands for any element.
        let lacksStep = last?.isAny(of: ">+~") ?? true
        let selector = try CSSSelector(lacksStep ? head + "*" : head, grammar: grammar)
        return Alternative(selector: selector, take: take, isDeep: !lacksStep && head.utf8.last != last)
    }

    private static func pseudoElement(of parts: SelectorParts) -> (offset: Int, take: Take)? {
        for offset in parts.offsets(ofTopLevel: ":") {
            let rest = parts.text(offset..<parts.bytes.count).lowercased()
            if rest == "::text" { return (offset, .text) }
            guard rest.hasPrefix("::attr("), rest.hasSuffix(")") else { continue }
            let name = rest.dropFirst("::attr(".count).dropLast().filter { !"\"' ".contains($0) }
            return (offset, .attribute(name))
        }
        return nil
    }
}

extension Document {
    fileprivate func elements(inOrBelow tops: [Node]) -> [Node] {
        var elements: [Node] = []
        for top in tops where top > elements.last ?? 0 { elements += subtree(of: top).filter { !isText($0) } }
        return elements
    }
}

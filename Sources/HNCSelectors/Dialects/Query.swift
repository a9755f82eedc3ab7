import HTMLDocument

/// A compiled selector of any dialect. Contracts, repair and rehearsal know selectors only as this.
package protocol Query: Sendable, CustomStringConvertible {
    var dialect: Dialect { get }

    /// What it selects in the whole page, in page order.
    func matches(in document: Document) throws -> [Match]

    /// What it selects from each of these rows, in page order.
    func matches(in document: Document, from rows: [SearchRange]) throws -> [[Match]]

    /// The classes that it names, in the order written.
    var classNames: [String] { get }
}

/// One thing that a query selected.
package struct Match: Hashable, Sendable {
    /// An element or a text. For an attribute it is the owner, and for a computed value the context.
    package let node: Node
    package let attribute: String?
    /// Nil for an element.
    package let value: String?

    package init(_ node: Node) { self.init(node, attribute: nil, value: nil) }

    init(_ node: Node, attribute: String? = nil, value: String?) {
        self.node = node
        self.attribute = attribute
        self.value = value
    }

    /// An element, or a text with its value.
    init(_ node: Node, in document: Document) {
        self.init(node, value: document.isText(node) ? document.wholeText(of: node) : nil)
    }

    /// Nil if the element lacks it.
    init?(attribute: String, of node: Node, in document: Document) {
        guard let value = document.attribute(named: attribute, of: node) else { return nil }
        self.init(node, attribute: attribute, value: value)
    }
}

/// Where a field is sought.
package struct SearchRange: Sendable {
    /// The element that the scraper holds.
    package let element: Node
    /// The nodes that count. A story's include its subtext row, which is a sibling of `element`.
    package let nodes: Range<Node>

    package init(element: Node, nodes: Range<Node>) {
        self.element = element
        self.nodes = nodes
    }
}

import HTMLDocument

/// A compiled selector of any dialect. Contracts, repair and rehearsal know selectors only as this.
package protocol Query: Sendable, CustomStringConvertible {
    /// What it selects in the whole page, in page order.
    func matches(in document: Document) throws -> [Match]

    /// What it selects from each of these rows, in page order.
    func matches(in document: Document, from rows: [SearchRange]) throws -> [[Match]]

    /// The classes that it names, in the order written.
    var classNames: [String] { get }
}

/// One thing that a query selected.
package struct Match: Hashable, Sendable {
    package let node: Node

    package init(_ node: Node) { self.node = node }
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

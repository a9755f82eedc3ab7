import HNModel
import HTMLDocument

/// Reads what our parser cannot, after a change that this release does not know. A config's `reading` is one.
package protocol PageReading: Sendable {
    var unjudged: Unjudged { get }

    /// Says which elements are rows.
    func findRows(in document: Document, for corrections: inout Corrections)

    /// Says what values stand in them. The parser may have been unable to read some of these rows.
    func findValues(in rows: [Row], of document: Document, for corrections: inout Corrections)
}

/// What a project has given up comparing, since HN no longer shows it in a way that can be read.
package struct Unjudged: Sendable {
    package var fields: Set<Field> = []
    /// The kinds of which a page shows only some rows.
    package var partialLists: Set<Item.Kind> = []

    package init() {}

    package func includes(_ name: String, of kind: Item.Kind) -> Bool {
        fields.contains { $0.name == name && $0.owner == kind }
    }
}

/// What a `PageReading` has found on one page. Where it has found nothing, our parser's reading stands.
package struct Corrections: Sendable {
    package struct Value: Sendable {
        package let value: FieldValue
        /// The element that it was read from.
        package let node: Node

        package init(_ value: FieldValue, at node: Node) {
            self.value = value
            self.node = node
        }
    }

    /// Stands for the page in `values`.
    package static let wholePage: Node = 0

    /// For a kind that is listed, no other element is a row of a list.
    package var rows: [Item.Kind: Set<Node>] = [:]
    /// By the element of their row.
    package var values: [Node: [Field: Value]] = [:]
    /// For each field that has a rule, the words with which a problem points to that rule.
    package var places: [Field: String] = [:]
    /// Rules that could not be run.
    package var problems: [Problem] = []
}

import HNCBridge

/// A document copied into libxml2's own kind of tree, for its XPath engine.
///
/// Its `Sendable` conformance is unchecked because the tree is C memory, which nothing writes after `init`.
package final class XPathTree: @unchecked Sendable {
    /// One thing that an expression gave.
    package enum Item: Sendable {
        case node(Node)
        case attribute(name: String, of: Node)
        /// A string, a number or a truth value, as XPath's `string()` writes it.
        case value(String)
    }

    package enum Failure: Error {
        case invalid
        case outOfOperations
    }

    /// Answers parsel's `re:test(text, pattern, flags)`.
    package typealias PatternTest = (_ text: String, _ pattern: String, _ flags: String) throws -> Bool

    /// What the engine's callbacks write to.
    private final class Evaluation {
        let test: PatternTest
        var items: [Item] = []
        var error: (any Error)?

        init(test: @escaping PatternTest) { self.test = test }

        static func at(_ address: UnsafeMutableRawPointer) -> Evaluation {
            Unmanaged<Evaluation>.fromOpaque(address).takeUnretainedValue()
        }
    }

    private let tree: OpaquePointer

    init(_ document: Document) throws(DocumentError) {
        guard let tree = hnc_tree_create(document.nodes.upperBound) else { throw .outOfMemory }
        self.tree = tree
        for node in document.nodes {
            guard add(node, of: document) else { throw .outOfMemory }
        }
        hnc_tree_finish(tree)
    }

    deinit { hnc_tree_free(tree) }

    /// The offset at which an expression stops being XPath. Nil if it is XPath.
    package static func offsetOfFault(in expression: String) -> Int? {
        let offset = Int(hnc_xpath_fault(expression))
        return offset < 0 ? nil : offset
    }

    /// Nodes come in page order. `context` 0 is the document.
    package func evaluate(_ expression: String, from context: Node, operations: Int, test: @escaping PatternTest) throws
        -> [Item]
    {
        let evaluation = Evaluation(test: test)
        let status = withExtendedLifetime(evaluation) {
            let address = Unmanaged.passUnretained(evaluation).toOpaque()
            return hnc_xpath_evaluate(tree, expression, context, UInt(operations), Self.events, address)
        }
        if let error = evaluation.error { throw error }
        if status == hnc_xpath_out_of_operations { throw Failure.outOfOperations }
        guard status == hnc_xpath_done else { throw Failure.invalid }
        return evaluation.items
    }

    private static var events: hnc_xpath_events {
        hnc_xpath_events(
            node: { address, node, attribute in
                let item = attribute.map { Item.attribute(name: String(cString: $0), of: node) }
                Evaluation.at(address).items.append(item ?? .node(node))
            },
            value: { address, text in Evaluation.at(address).items.append(.value(String(cString: text))) },
            test: { address, text, pattern, flags in
                let evaluation = Evaluation.at(address)
                guard evaluation.error == nil else { return false }
                do {
                    return try evaluation.test(String(cString: text), String(cString: pattern), String(cString: flags))
                } catch {
                    evaluation.error = error
                    return false
                }
            })
    }

    private func add(_ node: Node, of document: Document) -> Bool {
        let parent = document.parent(of: node) ?? 0
        if document.isText(node) { return hnc_tree_add_text(tree, node, parent, document.wholeText(of: node)) }
        return hnc_tree_add_element(tree, node, parent, document.name(of: node))
            && document.attributes(of: node).allSatisfy { name, value in hnc_tree_add_attribute(tree, node, name, value)
            }
    }
}

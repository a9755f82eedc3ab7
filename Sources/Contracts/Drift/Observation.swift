import HNParser
import HTMLDocument
import Support

/// The hooks that one page offers, by scope.
package struct Observation: Sendable {
    struct Sighting: Sendable {
        var rows = 0
        /// The first element that has the hook, and its row in `reading.rows`.
        let node: Node
        let row: Int?
    }

    struct Part: Sendable {
        var rowCount = 0
        /// Positions in `reading.rows`; empty for a part of the frame.
        var rows: [Int] = []
        var hooks: [String: Sighting] = [:]
        /// The formats seen for each data attribute.
        var formats: [String: [String: Sighting]] = [:]
    }

    let reading: Reading
    let parts: [Scope: Part]

    package init(_ reading: Reading) {
        self.reading = reading
        var collector = HookCollector(reading)
        parts = collector.collect()
    }

    /// False for a page with nothing modelled, whose frame differs by route.
    package var isComparable: Bool { !parts.isEmpty }

    func example(_ node: Node) -> String { Self.example(node, in: reading.document) }

    static func example(_ node: Node, in document: Document) -> String {
        let tag = document.isText(node) ? document.text(of: node) : Serializer(document).startTag(of: node)
        return Secrets.scrubbingTokens(tag).clipped(to: 160)
    }

    func place(_ sighting: Sighting) -> String {
        Place.of(sighting.node, in: sighting.row.map { reading.rows[$0] }, reading.document)
    }
}

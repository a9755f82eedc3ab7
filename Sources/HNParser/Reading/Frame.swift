import HTMLDocument

/// The outer table that every route shares, and what stands in it.
package struct Frame {
    package let table: Node
    /// The rows of the table.
    package let bands: [Node]
    /// The first band with a link, which is at least the logo.
    package let header: Node?
    package let footer: Node?
    private let document: Document

    /// Nil for a page without such a table, as when someone has trimmed it to its rows.
    package init?(of document: Document, rows: [Row]) {
        let marked = document.nodes.first { document.attribute(.id, of: $0, equals: "hnmain") }
        guard let table = marked ?? document.first(.table, in: document.nodes) else { return nil }
        let bands = document.childElements(of: table).flatMap { child in
            document.is(child, .tbody) ? document.childElements(of: child) : [child]
        }
        let linked = bands.first { document.first(.a, in: document.subtree(of: $0)) != nil }
        let header = linked.flatMap { document.end(of: $0) <= rows.first?.element ?? .max ? $0 : nil }
        guard marked != nil || header != nil else { return nil }

        self.document = document
        self.table = table
        self.bands = bands
        self.header = header
        let last = bands.last.flatMap { band in band != linked && band >= rows.last?.end ?? 0 ? band : nil }
        footer = last.flatMap { Self.isMenu($0, in: document) ? $0 : nil }
    }

    /// The header of a form, such as /reply, has only the logo.
    package var hasMenu: Bool {
        guard let header else { return false }
        return Self.isMenu(header, in: document)
    }

    /// All between the header and the footer.
    var content: Range<Node> {
        let start = header.map(document.end(of:)) ?? table + 1
        return start..<max(start, footer ?? document.end(of: table))
    }

    private static func isMenu(_ band: Node, in document: Document) -> Bool {
        document.subtree(of: band).count { document.is($0, .a) } > 2
    }
}

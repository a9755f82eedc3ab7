import HTMLDocument

extension CSSSelector: Query {
    package func matches(in document: Document) -> [Match] {
        document.nodes(matching: self).map(Match.init)
    }

    /// One search of the page serves all rows.
    package func matches(in document: Document, from rows: [SearchRange]) -> [[Match]] {
        let nodes = document.nodes(matching: self)
        return rows.map { row in nodes.slice(in: row.nodes).map(Match.init) }
    }
}

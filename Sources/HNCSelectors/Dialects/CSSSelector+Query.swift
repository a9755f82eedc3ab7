import HTMLDocument

extension CSSSelector: Query {
    package var dialect: Dialect { .css }

    package func matches(in document: Document) throws -> [Match] {
        try Matcher(limitedOn: document).nodes(matching: alternatives).map(Match.init)
    }

    /// As in a browser, a selector may name what stands above the row. So one search of the page serves all rows.
    package func matches(in document: Document, from rows: [SearchRange]) throws -> [[Match]] {
        let matcher = Matcher(limitedOn: document)
        if usesScope {
            return try rows.map { row in try matcher.confined(to: row).nodes(matching: alternatives).map(Match.init) }
        }
        let nodes = try matcher.nodes(matching: alternatives)
        return rows.map { nodes.slice(in: $0.nodes).map(Match.init) }
    }
}

extension Matcher {
    init(limitedOn document: Document) { self.init(document, checkpoint: CostLimit(on: document).check) }

    func confined(to row: SearchRange) -> Matcher { confined(to: row.nodes, scope: row.element) }
}

import HTMLDocument

/// A selector as jsoup and SwiftSoup read it. It sees nothing above its row.
struct JsoupQuery: Query {
    private let selector: CSSSelector

    init(_ source: String) throws(SelectorError) {
        var parser = try JsoupParser(source)
        selector = CSSSelector(source, alternatives: try parser.parse())
    }

    var description: String { selector.description }

    var dialect: Dialect { .jsoup }

    var classNames: [String] { selector.classNames }

    func matches(in document: Document) throws -> [Match] { try selector.matches(in: document) }

    func matches(in document: Document, from rows: [SearchRange]) throws -> [[Match]] {
        let matcher = Matcher(limitedOn: document)
        return try rows.map { row in
            try matcher.confined(to: row).nodes(matching: selector.alternatives).map(Match.init)
        }
    }
}

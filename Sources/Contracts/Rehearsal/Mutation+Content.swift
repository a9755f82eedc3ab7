import HNParser
import HTMLDocument

/// Ordinary content that has broken other scrapers, put into the user's own pages.
extension Mutation {
    private typealias RowEdit = @Sendable (Row, Document) -> [(node: Node?, content: String?)]

    static let awkwardContent = [
        onRows(.story, "\"1 point\"") { row, _ in [(row.score, "1 point")] },
        onRows(.story, "\"1 comment\"") { row, _ in [(row.commentsLink, "1&nbsp;comment")] },
        onRows(.story, "\"discuss\"") { row, _ in [(row.commentsLink, "discuss")] },
        onRows(.story, "no comments link") { row, _ in [(row.commentsLink, nil)] },
        onRows(.story, "entities in a title") { row, _ in [(row.titleLink, "vector&lt;int&gt; &amp;amp; more")] },
        onRows(.story, "job row") { row, document in
            let age = row.age.map(Serializer(document).html(of:))
            return [(cell(around: row.voteLink, document), ""), (cell(around: row.score, document), age ?? "")]
        },
        onRows(.treeComment, "deleted comment") { row, _ in
            [(row.author, nil), (row.voteLink, nil), (row.body, "[deleted]")]
        },
    ]

    private static func cell(around node: Node?, _ document: Document) -> Node? {
        node.flatMap { document.ancestors(of: $0).first { document.is($0, .td) } }
    }

    /// Edits every fourth row: new content for each node named, or with nil its removal.
    private static func onRows(_ kind: Row.Kind, _ name: String, _ edit: @escaping RowEdit) -> Mutation {
        Mutation(name: name, changesContent: true) { reading in
            let rows = reading.rows.filter { $0.kind == kind }.enumerated().filter { $0.offset.isMultiple(of: 4) }
            let edits = Dictionary(
                rows.flatMap { edit($0.element, reading.document) }.compactMap { node, content in
                    node.map { ($0, content) }
                }
            ) { first, _ in first }
            guard !edits.isEmpty else { return nil }
            return { node, tag in
                guard let content = edits[node] else { return }
                (tag.content, tag.isRemoved) = (content, content == nil)
            }
        }
    }
}

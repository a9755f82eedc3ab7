import HNParser
import HTMLDocument

/// Ordinary content that has broken other scrapers, put into the user's own pages.
extension Mutation {
    /// What happens to one element of a row, if the row has it.
    private enum Rewrite {
        case fill(Node?, with: String)
        case remove(Node?)
    }

    /// Only every fourth row is edited, so that the page stays an ordinary one.
    private static let rowStride = 4

    static let awkwardContent = [
        onRows(.story, "\"1 point\"") { row, _ in [.fill(row[.score], with: "1 point")] },
        onRows(.story, "\"1 comment\"") { row, _ in [.fill(row[.commentsLink], with: "1&nbsp;comment")] },
        onRows(.story, "\"discuss\"") { row, _ in [.fill(row[.commentsLink], with: "discuss")] },
        onRows(.story, "no comments link") { row, _ in [.remove(row[.commentsLink])] },
        onRows(.story, "entities in a title") { row, _ in
            [.fill(row[.title], with: "vector&lt;int&gt; &amp;amp; more")]
        },
        onRows(.story, "job row") { row, document in
            let age = row[.age].map(Serializer(document).html(of:)) ?? ""
            return [
                .fill(cell(around: row[.voteLink], document), with: ""),
                .fill(cell(around: row[.score], document), with: age),
            ]
        },
        onRows(.treeComment, "deleted comment") { row, _ in
            [.remove(row[.author]), .remove(row[.voteLink]), .fill(row[.body], with: "[deleted]")]
        },
    ]

    private static func cell(around node: Node?, _ document: Document) -> Node? {
        guard let node else { return nil }
        return document.first(.td, in: document.ancestors(of: node))
    }

    private static func onRows(
        _ kind: Row.Kind, _ name: String, _ rewrite: @escaping @Sendable (Row, Document) -> [Rewrite]
    ) -> Mutation {
        Mutation(name: name, changesContent: true) { parsed in
            let rows = parsed.rows.filter { $0.kind == kind }
            var contents: [Node: String] = [:]
            var removed: Set<Node> = []
            for position in stride(from: 0, to: rows.count, by: rowStride) {
                for step in rewrite(rows[position], parsed.document) {
                    switch step {
                    case .fill(let node?, let content): contents[node] = content
                    case .remove(let node?): removed.insert(node)
                    case .fill(nil, _), .remove(nil): continue
                    }
                }
            }
            guard !contents.isEmpty || !removed.isEmpty else { return nil }
            return { [contents, removed] node, tag in
                tag.content = contents[node]
                tag.isRemoved = removed.contains(node)
            }
        }
    }
}

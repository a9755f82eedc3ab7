import Findings

/// The inline SVG of the HTML report.
enum Drawings {
    /// Importers stand above what they import.
    static func graph(_ graph: Graph) -> String {
        var levels = [Int](repeating: 0, count: graph.nodes.count)
        // The rounds are bounded, since a cycle would raise its members for ever.
        for _ in 0..<min(graph.nodes.count, 24) {
            for edge in graph.edges where levels[edge.to] <= levels[edge.from] {
                levels[edge.to] = levels[edge.from] + 1
            }
        }
        let rows = Dictionary(grouping: graph.nodes.indices) { levels[$0] }.sorted { $0.key < $1.key }.map(\.value)
        let widths = graph.nodes.map { $0.count * 8 + 16 }
        let total = (rows.map { $0.reduce(0) { $0 + widths[$1] + 12 } }.max() ?? 0) + 120
        var centres = [(x: Int, y: Int)](repeating: (0, 0), count: graph.nodes.count)
        for (level, row) in rows.enumerated() {
            var x = (total - row.reduce(0) { $0 + widths[$1] + 12 }) / 2 + (level % 3 - 1) * 50
            for node in row {
                centres[node] = (x + widths[node] / 2, 16 + level * 64)
                x += widths[node] + 12
            }
        }
        let edges = graph.edges.sorted { !$0.isViolation && $1.isViolation }.map { edge in
            let (from, to) = (centres[edge.from], centres[edge.to])
            return "<path\(edge.isViolation ? " class=\"error\"" : "") d=\"M\(from.x) \(from.y + 13)"
                + "C\(from.x) \(from.y + 44) \(to.x) \(to.y - 44) \(to.x) \(to.y - 13)m-4 -6l4 6l4 -6\"/>"
        }
        let boxes = graph.nodes.indices.map { node in
            let (x, y) = centres[node]
            return
                "<rect x=\"\(x - widths[node] / 2)\" y=\"\(y - 13)\" width=\"\(widths[node])\" height=\"26\" rx=\"4\"/>"
                + "<text x=\"\(x)\" y=\"\(y + 4)\" text-anchor=\"middle\">\(graph.nodes[node].xmlEscaped)</text>"
        }
        return
            "<svg viewBox=\"0 0 \(total) \(rows.count * 64)\" style=\"max-width:\(total)px;min-width:"
            + "\(total * 3 / 5)px\" "
            + "role=\"img\" aria-label=\"Module graph, with violations in red\">\(edges.joined())"
            + "\(boxes.joined())</svg>"
    }
}

import Findings
import HNCSupport

/// The inline SVG of the HTML report.
enum Drawings {
    /// A numbered mark for each page with a change, on a line from the first page to the last, and a legend.
    static func axis(_ events: [DatedEvent]) -> String {
        let pages = Dictionary(grouping: events, by: \.position).sorted { $0.key < $1.key }.map(\.value)
        let severities = pages.map { page in
            [.error, .warning].first(where: page.map(\.severity).contains) ?? Finding.Severity.note
        }
        let marks = pages.indices.map { index in
            let (x, y) = ("\((3 + pages[index][0].position * 94).plain)%", 14 + index % 3 * 16)
            return """
                <g class="\(severities[index])"><line x1="\(x)" x2="\(x)" y1="\(y + 3)" y2="64"/>\
                <circle cx="\(x)" cy="64" r="5"/><text x="\(x)" y="\(y)" text-anchor="middle">\(index + 1)</text></g>
                """
        }
        let legend = zip(pages, severities).map { page, severity in
            "<li class=\"\(severity)\"><b>\(page[0].label.xmlEscaped)</b>"
                + page.map { "<br>" + $0.text.xmlEscaped }.joined() + "</li>"
        }
        return """
            <svg width="100%" height="92" role="img" aria-label="Changes on a time axis"><line x1="3%" x2="97%" \
            y1="64" y2="64"/>\
            \(marks.joined())<text x="3%" y="86">first page</text><text x="97%" y="86" text-anchor="end">last \
            page</text></svg>\
            <ol>\(legend.joined())</ol>
            """
    }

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

import Findings

/// The graph of the HTML report, as inline SVG.
struct GraphDrawing {
    private static let gap = 44
    private static let margin = 20

    private let graph: Graph
    private let layout: GraphLayout
    /// Where each column starts and ends.
    private var columns: [(left: Int, right: Int)] = []
    private let impliedCount: Int

    init(_ whole: Graph) {
        graph = whole.simplified
        impliedCount = whole.edges.count - graph.edges.count
        layout = GraphLayout(graph)
        var widths = [Int](repeating: 0, count: layout.columnCount)
        for (name, stop) in zip(graph.nodes, layout.stops) {
            widths[stop.column] = max(widths[stop.column], name.count * 7 + 18)
        }
        for width in widths {
            let left = columns.last.map { $0.right + Self.gap } ?? 1
            columns.append((left, left + width))
        }
    }

    var html: String {
        let width = (columns.last?.right ?? 0) + Self.gap
        let height = Int(layout.stops.map(\.y).max() ?? 0) + 2 * Self.margin
        let arrows = ["import", "error"].map { kind in
            "<marker id=\"\(kind)\" class=\"\(kind)\" viewBox=\"0 0 8 8\" refX=\"8\" refY=\"4\" markerWidth=\"8\" "
                + "markerHeight=\"8\" markerUnits=\"userSpaceOnUse\" orient=\"auto\"><path d=\"M0 0L8 4L0 8z\"/></marker>"
        }
        let allowed = layout.routes.filter { !$0.edge.isViolation }
        let violations = layout.routes.filter(\.edge.isViolation)
        let parts = arrows + allowed.map(path) + graph.nodes.indices.map(box) + violations.map(path)
        let implied = impliedCount == 0 ? "" : " Arrows that follow from others are left out: \(impliedCount)."
        return "<p><small>An arrow points at what a module or a folder uses. Violations are red.\(implied)</small></p>"
            + "<div class=\"wide\"><svg viewBox=\"0 0 \(width) \(height)\" style=\"max-width:\(width)px;min-width:"
            + "\(width * 2 / 3)px\" role=\"img\" aria-label=\"Module graph\">\(parts.joined())</svg></div>"
    }

    private func y(of stop: Int) -> Int { Int(layout.stops[stop].y) + Self.margin }

    private func box(_ node: Int) -> String {
        let (left, right) = columns[layout.stops[node].column]
        let y = y(of: node)
        return "<rect x=\"\(left)\" y=\"\(y - 12)\" width=\"\(right - left)\" height=\"24\" rx=\"4\"/>"
            + "<text x=\"\((left + right) / 2)\" y=\"\(y + 4)\" text-anchor=\"middle\">\(graph.nodes[node].xmlEscaped)</text>"
    }

    /// It curves between columns, and runs straight through those that it passes.
    private func path(_ edge: Graph.Edge, _ stops: [Int]) -> String {
        var steps = ""
        for (one, next) in zip(stops, stops.dropFirst()) {
            let from = layout.stops[one].column
            let to = layout.stops[next].column
            let start = from <= to ? columns[from].right : columns[from].left
            let end = from < to ? columns[to].left : columns[to].right
            let bend = from == to ? start + Self.gap : (start + end) / 2
            // An edge that leads back keeps off the one that it may answer.
            let shift = from < to ? 0 : 6
            let startY = y(of: one) - shift
            let endY = y(of: next) + (next == stops.last ? shift : -shift)
            steps += "\(steps.isEmpty ? "M" : "L")\(start) \(startY)C\(bend) \(startY) \(bend) \(endY) \(end) \(endY)"
        }
        let kind = edge.isViolation ? "error" : "import"
        let title = "\(graph.nodes[edge.from]) uses \(graph.nodes[edge.to])".xmlEscaped
        return "<path class=\"\(kind)\" marker-end=\"url(#\(kind))\" d=\"\(steps)\"><title>\(title)</title></path>"
    }
}

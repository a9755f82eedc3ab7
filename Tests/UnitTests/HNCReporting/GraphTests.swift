import Findings
import Testing

@testable import HNCReporting

struct GraphTests {
    /// Such as "01 12!", where the second edge is a violation.
    func graph(_ edges: String) -> Graph {
        let parsed = edges.split(separator: " ").map { edge in
            let ends = edge.compactMap(\.wholeNumberValue)
            return Graph.Edge(from: ends[0], to: ends[1], isViolation: edge.hasSuffix("!"))
        }
        return Graph(nodes: ["A", "B", "C", "<D>"], edges: parsed)
    }

    @Test(arguments: [
        ("01 02 03 12 23", "01 12 23"), ("01 02! 12", "01 02! 12"), ("01 02 12!", "01 02 12!"),
        ("01 12 20", "01 12 20"),
    ])
    func onlyWhatAllowedImportsImplyIsLeftOut(edges: String, kept: String) {
        #expect(graph(edges).simplified == graph(kept))
    }

    @Test func importersStandLeftAndNothingOverlaps() {
        let layout = GraphLayout(graph("01 02 13 23 30!"))
        #expect(layout.stops.prefix(4).map(\.column) == [0, 1, 1, 2])
        #expect(abs(layout.stops[1].y - layout.stops[2].y) >= 30)
    }

    @Test func aViolationIsDrawnLastAndEachEdgeHasAnArrowhead() {
        let html = GraphDrawing(graph("01 13 30!")).html
        #expect(html.matches(of: /marker-end="url\(#(\w+)\)"/).map(\.output.1) == ["import", "import", "error"])
        #expect(!html.contains("<D>"))
    }
}

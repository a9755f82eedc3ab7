import Findings
import Foundation

extension Graph {
    /// The nodes, each before those that it imports. Violations do not count, and nor does the edge that closes a cycle.
    var importersFirst: [Int] {
        let imported = Dictionary(grouping: edges.filter { !$0.isViolation }, by: \.from)
        return Self.topDown(from: nodes.indices) { imported[$0, default: []].map(\.to) }
    }

    /// Without the edges that others imply: where A imports B and B imports C, A's import of C. Violations all stay.
    package var simplified: Graph {
        let imported = Dictionary(grouping: edges.filter { !$0.isViolation }, by: \.from)
        var reached: [Int: IndexSet] = [:]
        var implied: Set<Edge> = []
        for node in importersFirst.reversed() {
            let onward = imported[node, default: []].filter { reached[$0.to] != nil }
            let beyond = onward.reduce(into: IndexSet()) { all, edge in all.formUnion(reached[edge.to] ?? []) }
            implied.formUnion(onward.filter { beyond.contains($0.to) })
            reached[node] = beyond.union(IndexSet(onward.map(\.to)))
        }
        return Graph(nodes: nodes, edges: edges.filter { !implied.contains($0) })
    }
}

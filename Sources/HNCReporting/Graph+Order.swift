import Findings
import Foundation

extension Graph {
    /// The nodes, each before those that it imports. Violations do not count, and nor does the edge that closes a cycle.
    var importersFirst: [Int] {
        let imported = Dictionary(grouping: edges.filter { edge in !edge.isViolation }, by: \.from)
        return Self.topDown(from: nodes.indices) { node in imported[node, default: []].map(\.to) }
    }

    /// Without the edges that others imply: where A imports B and B imports C, A's import of C. Violations all stay.
    package var simplified: Graph {
        let imported = Dictionary(grouping: edges.filter { edge in !edge.isViolation }, by: \.from)
        var reached: [Int: IndexSet] = [:]
        var implied: Set<Edge> = []
        for node in importersFirst.reversed() {
            let onward = imported[node, default: []].filter { edge in reached[edge.to] != nil }
            let beyond = onward.reduce(into: IndexSet()) { all, edge in all.formUnion(reached[edge.to] ?? []) }
            implied.formUnion(onward.filter { edge in beyond.contains(edge.to) })
            reached[node] = beyond.union(IndexSet(onward.map(\.to)))
        }
        return Graph(nodes: nodes, edges: edges.filter { edge in !implied.contains(edge) })
    }
}

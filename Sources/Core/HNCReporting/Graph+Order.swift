import Findings
import Foundation

extension Graph {
    /// The nodes, each before those that it imports. Violations do not count, and nor does the edge that closes a cycle.
    var importersFirst: [Int] {
        let imported = Dictionary(grouping: edges.filter { edge in !edge.isViolation }, by: \.from)
        var (finished, seen): ([Int], Set<Int>) = ([], [])
        var pending = nodes.indices.map { node in (node: node, isDone: false) }
        while let (node, isDone) = pending.popLast() {
            if isDone { finished.append(node) }
            guard !isDone, seen.insert(node).inserted else { continue }
            pending += [(node, true)] + imported[node, default: []].map { edge in (edge.to, false) }
        }
        return finished.reversed()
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

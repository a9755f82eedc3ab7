import Findings

/// Builds a graph of modules, folders or layers.
extension Graph {
    /// That one node uses another. A pair with an end that is nil, or is not shown, makes no edge.
    struct Pair<Node: Hashable>: Hashable {
        let from: Node?
        let to: Node?
    }

    init<Node>(of shown: [Node], pairs: Set<Pair<Node>>, broken: Set<Pair<Node>>, name: (Node) -> String) {
        let positions = Dictionary(uniqueKeysWithValues: zip(shown.map(Optional.some), shown.indices))
        let edges = pairs.compactMap { pair -> Edge? in
            guard let from = positions[pair.from], let to = positions[pair.to] else { return nil }
            return Edge(from: from, to: to, isViolation: broken.contains(pair))
        }
        self.init(nodes: shown.map(name), edges: edges.sorted { ($0.from, $0.to) < ($1.from, $1.to) })
    }

    func positions(named matches: (String) -> Bool) -> Set<Int> { Set(nodes.indices.filter { matches(nodes[$0]) }) }

    /// The nodes at these positions, their edges, and the nodes at the other ends.
    func around(_ centres: Set<Int>) -> Graph {
        func pairs(_ edges: [Edge]) -> Set<Pair<Int>> { Set(edges.map { Pair(from: $0.from, to: $0.to) }) }
        let kept = edges.filter { centres.contains($0.from) || centres.contains($0.to) }
        let shown = centres.union(kept.flatMap { [$0.from, $0.to] }).sorted()
        return Graph(of: shown, pairs: pairs(kept), broken: pairs(kept.filter(\.isViolation))) { nodes[$0] }
    }
}

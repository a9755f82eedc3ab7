extension Graph {
    /// All that can be reached, each before what it leads to, but for the step that closes a cycle. It uses no
    /// recursion, since a chain of modules may be long.
    package static func topDown<Node: Hashable>(from starts: some Sequence<Node>, onward: (Node) -> [Node]) -> [Node] {
        var finished: [Node] = []
        var seen: Set<Node> = []
        var pending = starts.map { (node: $0, isDone: false) }
        while let (node, isDone) = pending.popLast() {
            if isDone { finished.append(node) }
            guard !isDone, seen.insert(node).inserted else { continue }
            pending += [(node, true)] + onward(node).map { ($0, false) }
        }
        return finished.reversed()
    }
}

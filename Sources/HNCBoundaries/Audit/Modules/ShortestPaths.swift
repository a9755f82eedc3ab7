/// A breadth-first search: the shortest path to each node that some links lead to.
struct ShortestPaths<Node: Hashable, Link> {
    struct Path {
        let first: Link
        let last: Link
        let length: Int
        /// The node that `last` leaves. Nil if it is a starting link.
        fileprivate let before: Node?
    }

    private(set) var paths: [Node: Path] = [:]
    /// The links of the shortest path that arrives, in order.
    private(set) var arrival: [Link]?

    /// - Parameters:
    ///   - starts: Of equally short paths, the one with the earlier links wins.
    ///   - node: Where a link leads. Nil if it is not to be followed.
    ///   - onward: The links that leave a node.
    ///   - arrives: Ends the search.
    init(
        from starts: [Link], node: (Link) -> Node?, onward: (Node) -> [Link],
        until arrives: (Link) -> Bool = { _ in false }
    ) {
        var queue = starts.map { Path(first: $0, last: $0, length: 1, before: nil) }[...]
        while let path = queue.popFirst() {
            if arrives(path.last) {
                arrival = links(backFrom: path).reversed()
                return
            }
            guard let next = node(path.last), paths[next] == nil else { continue }
            paths[next] = path
            queue += onward(next).map { link in
                Path(first: path.first, last: link, length: path.length + 1, before: next)
            }
        }
    }

    func links(backFrom path: Path) -> some Sequence<Link> {
        sequence(first: path) { path in path.before.flatMap { paths[$0] } }.lazy.map(\.last)
    }
}

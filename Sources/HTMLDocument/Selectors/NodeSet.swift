/// Some of the nodes in a range. It takes room for that range only, and holds nothing outside it.
struct NodeSet {
    private let range: Range<Node>
    private var flags: [Bool]

    init(_ nodes: some Sequence<Node> = [], in range: Range<Node>) {
        self.range = range
        flags = [Bool](repeating: false, count: range.count)
        for node in nodes { insert(node) }
    }

    func contains(_ node: Node) -> Bool { range.contains(node) && flags[Int(node - range.lowerBound)] }

    mutating func insert(_ node: Node) {
        if range.contains(node) { flags[Int(node - range.lowerBound)] = true }
    }
}

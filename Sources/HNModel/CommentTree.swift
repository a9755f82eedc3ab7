/// Comments nested by depth, with collapse state. A node is an index into `comments`.
///
/// A subtree is a range of indices, so nothing recurses and depth has no limit.
public struct CommentTree: Sendable {
    package struct Links: Sendable {
        var parent: Int32
        var end: Int32
        var isCollapsed: Bool
    }

    public let comments: [Comment]
    private var links: [Links]

    /// Builds the tree in one pass. Comments that the page shows collapsed start collapsed.
    public init(_ comments: [Comment]) {
        self.comments = comments
        links = comments.withUnsafeBufferPointer(Self.links(of:))
    }

    /// All the work of building a tree. It takes a buffer so that budgets can run it on parts of one array.
    package static func links(of comments: UnsafeBufferPointer<Comment>) -> [Links] {
        Array(unsafeUninitializedCapacity: comments.count) { links, count in
            var open: Int32 = -1
            for node in comments.indices {
                let depth = comments[node].depth
                while open >= 0, comments[Int(open)].depth >= depth {
                    links[Int(open)].end = Int32(node)
                    open = links[Int(open)].parent
                }
                let link = Links(parent: open, end: Int32(comments.count), isCollapsed: comments[node].isCollapsed)
                links.initializeElement(at: node, to: link)
                open = Int32(node)
            }
            count = comments.count
        }
    }

    public var roots: [Int] { siblings(in: comments.indices) }

    public func children(of node: Int) -> [Int] { siblings(in: node + 1..<Int(links[node].end)) }

    public func parent(of node: Int) -> Int? { links[node].parent < 0 ? nil : Int(links[node].parent) }

    public func descendantCount(of node: Int) -> Int { Int(links[node].end) - node - 1 }

    public func isCollapsed(_ node: Int) -> Bool { links[node].isCollapsed }

    /// Hides the replies to `node`, which stays visible itself.
    public mutating func collapse(_ node: Int) { links[node].isCollapsed = true }

    /// Shows the replies to `node`. Those that were collapsed themselves stay so.
    public mutating func expand(_ node: Int) { links[node].isCollapsed = false }

    public mutating func collapseAll() {
        for node in links.indices { links[node].isCollapsed = true }
    }

    public mutating func expandAll() {
        for node in links.indices { links[node].isCollapsed = false }
    }

    /// The nodes that no collapsed comment hides, in page order.
    public var visibleRows: [Int] {
        var rows: [Int] = []
        rows.reserveCapacity(links.count)
        var node = 0
        while node < links.count {
            rows.append(node)
            node = links[node].isCollapsed ? Int(links[node].end) : node + 1
        }
        return rows
    }

    private func siblings(in range: Range<Int>) -> [Int] {
        guard let first = range.first else { return [] }
        return Array(sequence(first: first) { links[$0].end < range.upperBound ? Int(links[$0].end) : nil })
    }
}

import HNMarkup
import HNModel
import Testing

struct CommentTreeTests {
    func tree(_ depths: [Int]) -> CommentTree {
        CommentTree(
            depths.enumerated().map { index, depth in
                var comment = HNModel.Comment(id: index + 1)
                comment.depth = depth
                return comment
            })
    }

    @Test func nestsByDepth() {
        let tree = tree([0, 1, 2, 1, 0, 1])
        #expect(tree.roots == [0, 4])
        #expect((0..<6).map(tree.children(of:)) == [[1, 3], [2], [], [], [5], []])
        #expect((0..<6).map(tree.descendantCount(of:)) == [3, 1, 0, 0, 1, 0])
        #expect((0..<6).map(tree.parent(of:)) == [nil, 0, 1, 0, nil, 4])
    }

    @Test func collapsesOneSubtreeOrAll() {
        var tree = tree([0, 1, 2, 1, 0, 1])
        tree.collapse(1)
        tree.collapse(0)
        #expect(tree.visibleRows == [0, 4, 5])
        tree.expand(0)
        #expect(tree.visibleRows == [0, 1, 3, 4, 5])
        #expect(tree.isCollapsed(1))
        tree.collapseAll()
        #expect(tree.visibleRows == [0, 4])
        tree.expandAll()
        #expect(tree.visibleRows == [0, 1, 2, 3, 4, 5])
    }

    @Test func takesAPageThatStartsInsideAThreadOrIsEmpty() {
        #expect(tree([2, 3, 1, 0]).roots == [0, 2, 3])
        #expect(tree([]).roots.isEmpty)
    }

    @Test func takesAHundredThousandLevels() {
        #expect(tree(Array(0..<100_000)).descendantCount(of: 0) == 99_999)
    }

    @Test(arguments: 1...5) func agreesWithTheParentsThatAThreadWasMadeFrom(seed: Int) {
        let comments = ContentGenerator.thread(comments: 200, seed: seed).comments
        let tree = CommentTree(comments)
        #expect(comments.indices.map { tree.parent(of: $0).map { comments[$0].id } } == comments.map(\.parent))
    }

    @Test(arguments: [
        (0, "1970-01-01T00:00:00"), (1_709_251_199, "2024-02-29T23:59:59"), (1_767_225_600, "2026-01-01T00:00:00"),
    ])
    func writesUTC(time: Int, text: String) { #expect(CivilTime.iso(time) == text) }
}

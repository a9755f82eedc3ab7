import Budgets
import HNMarkup
import HNModel

/// Trees are so quick to build that memory sets their speed. So growth compares the whole of one array with its ten
/// parts, and both sides meet the same caches.
extension Workloads {
    private static let size = 100_000

    func trees() -> [Budget] {
        log.status("measuring comment trees")
        let thread = ContentGenerator.thread(comments: 5000, seed: 1).comments
        let realistic = Self.comments { thread[$0 % thread.count].depth }
        let shapes: [(BudgetPlan.Name, [Comment])] = [
            (.treeRealistic, realistic), (.treeWide, Self.comments { _ in 0 }), (.treeDeep, Self.comments { $0 }),
        ]
        let building = shapes.flatMap { name, comments in
            budgets(name.rawValue, plan.limits[name], Self.build(comments, inParts: 1)) {
                Self.build(comments, inParts: 10)
            }
        }
        let collapsing = budgets("collapse-expand", plan.limits[.collapseExpand], Self.collapse(realistic, inParts: 1))
        {
            Self.collapse(realistic, inParts: 10)
        }
        guard kinds.contains(.ratio) else { return building + collapsing }
        let share = Budget.ratio(
            "tree-realistic ratio", of: Workload { CommentTree(thread) }, to: Self.parse(Self.thread(5000)),
            atMost: plan.limits[.treeRealistic]?.ratio)
        return [share] + building + collapsing
    }

    private static func comments(depth: (Int) -> Int) -> [Comment] {
        (0..<size).map { index in
            var comment = Comment(id: index + 1)
            comment.depth = depth(index)
            return comment
        }
    }

    private static func ranges(_ parts: Int) -> [Range<Int>] {
        (0..<parts).map { $0 * size / parts..<($0 + 1) * size / parts }
    }

    private static func build(_ comments: [Comment], inParts parts: Int) -> Workload {
        Workload { ranges(parts).map { comments[$0].withUnsafeBufferPointer(CommentTree.links(of:)) } }
    }

    /// Each step is done on all the trees before the next.
    private static func collapse(_ comments: [Comment], inParts parts: Int) -> Workload {
        var trees = ranges(parts).map { CommentTree(Array(comments[$0])) }
        let nodes = stride(from: 0, to: size / parts, by: 7)
        let steps: [(inout CommentTree) -> Void] = [
            { for node in nodes { $0.collapse(node) } }, { for node in nodes { $0.expand(node) } },
            { $0.collapseAll() }, { $0.expandAll() },
        ]
        return Workload {
            steps.map { step in
                for index in trees.indices { step(&trees[index]) }
                return trees.map(\.visibleRows).count
            }
        }
    }
}

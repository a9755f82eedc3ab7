import Findings
import HNModel

/// A reply is indented at most one step further than the comment above it.
struct DepthNeverJumps: Invariant {
    let id = RuleID.comments.member("depth")

    func violations(in page: Page) -> [Violation] {
        let comments = page.comments
        let jumps = comments.indices.dropFirst().filter { index in comments[index].depth > comments[index - 1].depth + 1
        }
        let ids = jumps.map { comments[$0].id }
        return violations(
            "indented more than one step past the comment above", ids: ids, misreading: ["depth", "parent"])
    }
}

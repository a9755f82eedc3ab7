import Findings
import HNModel

/// A reply is indented at most one step further than the comment above it, and a thread has comments at its top level.
struct DepthNeverJumps: Invariant {
    let id = RuleID.comments.member("depth")

    func violations(in page: Page) -> [Violation] {
        let comments = page.comments
        if page.kind == .item, page.ownRoute?.isFirstPage ?? false, let least = comments.map(\.depth).min(), least > 0 {
            return [Violation(message: "no comment stands at the top level", misreadFields: ["depth"])]
        }
        let jumps = comments.indices.dropFirst().filter { index in comments[index].depth > comments[index - 1].depth + 1
        }
        let ids = jumps.map { comments[$0].id }
        return violations(
            "indented more than one step past the comment above", ids: ids, misreading: ["depth", "parent"])
    }
}

import HNModel

/// A reply is indented at most one step further than the comment above it.
struct DepthNeverJumps: Invariant {
    let id = "comments.depth"

    func violations(in page: Page) -> [String] {
        let comments = page.comments
        let jumps = comments.indices.dropFirst().filter { comments[$0].depth > comments[$0 - 1].depth + 1 }
        return message("indented more than one step past the comment above", ids: jumps.map { comments[$0].id })
    }
}

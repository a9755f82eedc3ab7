import Findings
import HNModel

/// The tree built from depths agrees with each row's own "parent" link.
struct ParentLinksAgree: Invariant {
    let id = RuleID.comments.member("parent")

    func violations(in page: Page) -> [Violation] {
        // Without a parent here, a link may lead off the page. If it names a row of this thread, the depth is wrong.
        let rows = page.kind == .item ? Set(page.comments.map(\.id)) : []
        let disagreeing = page.comments.filter { comment in
            guard let link = comment.parentLink else { return false }
            guard let parent = comment.parent else { return rows.contains(link) }
            return parent != link
        }
        return violations(
            "the parent link disagrees with the indentation", ids: disagreeing.map(\.id),
            misreading: ["depth", "parent"])
    }
}

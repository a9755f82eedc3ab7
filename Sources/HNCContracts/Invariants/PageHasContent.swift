import Findings
import HNModel
import HNParser

/// A page shows what its route promises. Only a last page may be empty.
struct PageHasContent: Invariant {
    let id = RuleID.page.member("content")

    func violations(in page: Page) -> [Violation] {
        guard page.problems.isEmpty else { return [] }
        switch page.kind {
        case .item where page.story == nil && page.comment == nil:
            return [Violation(message: "the item page has no story or comment at its top")]
        case .user where page.user == nil:
            return [Violation(message: "the user page has no profile")]
        case .stories where page.stories.isEmpty, .comments where page.comments.isEmpty:
            return violations(inEmptyList: page)
        case .stories, .comments, .item, .user, .login, .error, .other:
            return []
        }
    }

    private func violations(inEmptyList page: Page) -> [Violation] {
        if page.hasMore { return [Violation(message: "the list has no rows, yet links to a next page")] }
        guard let route = page.ownRoute, route.query.isEmpty, route.has(.neverEmpty) else { return [] }
        return [Violation(message: "the first page of /\(route) has no rows")]
    }
}

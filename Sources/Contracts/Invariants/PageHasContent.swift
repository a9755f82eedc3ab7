import HNModel
import HNParser

/// A page shows what its route promises. Only a last page may be empty.
struct PageHasContent: Invariant {
    let id = "page.content"

    func violations(in page: Page) -> [String] {
        guard page.problems.isEmpty else { return [] }
        switch page.kind {
        case .item where page.story == nil && page.comment == nil:
            return ["the item page has no story or comment at its top"]
        case .user where page.user == nil:
            return ["the user page has no profile"]
        case .stories where page.stories.isEmpty, .comments where page.comments.isEmpty:
            if page.hasMore { return ["the list has no rows, yet links to a next page"] }
            let isNeverEmpty = page.route.map { Routes.mainLists.contains($0) || ["jobs", "newcomments"].contains($0) }
            return isNeverEmpty == true ? ["the first page of /\(page.route ?? "") has no rows"] : []
        default:
            return []
        }
    }
}

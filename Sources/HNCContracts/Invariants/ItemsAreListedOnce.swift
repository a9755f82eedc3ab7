import Findings
import HNModel

/// HN has listed a story twice on one page, so a repeat is only a warning.
struct ItemsAreListedOnce: Invariant {
    let id = RuleID.rowsDuplicate
    let severity = Finding.Severity.warning

    func violations(in page: Page) -> [Violation] {
        var seen = Set<Int>(minimumCapacity: page.comments.count + page.stories.count)
        // A user's threads show a comment again where they replied to themselves further down.
        let ids = page.stories.map(\.id) + (page.kind == .item ? page.comments.map(\.id) : [])
        return violations("listed more than once", ids: ids.filter { !seen.insert($0).inserted })
    }
}

import Findings
import HNModel
import HNParser

/// A page has about as many rows as it claims to: a list by linking to a next page, and a thread by its count.
struct ListIsFull: Invariant {
    private static let rowsPerPage = 30
    /// A full list may lack a few, such as those that its reader has hidden.
    private static let fewestRows = 20
    /// A thread that announces this many comments must show one. The count includes hidden ones.
    private static let fewestAnnounced = 5
    /// One that announces this many must show `leastShareShown` of them, unless it has a next page.
    private static let manyAnnounced = 20
    private static let leastShareShown = 0.25

    let id = RuleID.page.member("short")
    let severity: Finding.Severity
    /// The kinds of which HN is known to show only some.
    var partialLists: Set<Item.Kind> = []

    func violations(in page: Page) -> [Violation] {
        guard page.problems.isEmpty else { return [] }
        guard let message = page.kind == .item ? shortThread(page) : shortList(page) else { return [] }
        return [Violation(message: message)]
    }

    private func shortList(_ page: Page) -> String? {
        guard !partialLists.contains(page.kind == .stories ? .story : .comment) else { return nil }
        let rows = page.stories.count + page.comments.count
        guard (1..<Self.fewestRows).contains(rows), let route = page.ownRoute, route.has(.neverEmpty) else {
            return nil
        }
        let extent = "\(rows) of its \(Self.rowsPerPage) rows"
        if page.hasMore { return "/\(route) has only \(extent), yet links to a next page" }
        return page.mustHaveMore ? "the first page of /\(route) has only \(extent)" : nil
    }

    private func shortThread(_ page: Page) -> String? {
        guard let announced = page.story?.commentCount, page.ownRoute?.isFirstPage ?? true else { return nil }
        let shown = page.comments.count
        let showsNone = shown == 0 && announced >= Self.fewestAnnounced
        let isBelowShare = Double(shown) < Self.leastShareShown * Double(announced)
        let showsFew = announced >= Self.manyAnnounced && isBelowShare && !page.hasMore
        let isShort = showsNone || (showsFew && !partialLists.contains(.comment))
        return isShort ? "the thread announces \(announced) comments, and shows \(shown)" : nil
    }
}

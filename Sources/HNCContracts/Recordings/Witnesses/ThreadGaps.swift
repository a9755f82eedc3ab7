import HNCSupport
import HNModel
import HNParser

/// The replies that the API lists, and that a thread's page does not show.
package struct ThreadGaps {
    /// The two lag each other, so what is this close to the page's newest comment may be in only one.
    private static let graceSeconds = 600

    private let page: Page
    private let items: [Int: APIItem]
    private let shown: Set<Int>
    /// The replies that the API lists for the page's rows, and for each live reply that the page lacks.
    private var replies: [Int] = []

    package init(on page: Page, items: [Int: APIItem]) {
        self.page = page
        self.items = items
        let rows = page.allStories.map(\.id) + page.allComments.map(\.id)
        shown = Set(rows)
        guard page.kind == .item, !page.hasMore, page.ownRoute?.isFirstPage ?? true else { return }
        var parents = rows[...]
        var seen: Set<Int> = []
        while let parent = parents.popFirst() {
            let kids = (items[parent]?.kids ?? []).filter { seen.insert($0).inserted }
            replies += kids
            parents += kids.filter { !shown.contains($0) && items[$0]?.isShown ?? false }
        }
    }

    /// The absent replies that the API has not been asked about, oldest first. They may be dead or new.
    package var unknown: [Int] { replies.filter { !shown.contains($0) && items[$0] == nil }.sorted() }

    /// The absent replies that are live, and old enough for the page to show them.
    var missing: [Int] {
        // A page that announces comments and shows none has no newest one to go by.
        let hasLostAll = page.comments.isEmpty && page.story?.commentCount ?? 0 > 0
        let newest = hasLostAll ? Platform.unixSeconds : shown.compactMap { items[$0]?.time }.max() ?? 0
        let missing = replies.filter { id in
            guard !shown.contains(id), let item = items[id], let time = item.time else { return false }
            return item.isShown && time < newest - Self.graceSeconds
        }
        return missing.sorted()
    }

    /// The number of which `missing` is a share. If only some absent replies are known, they stand for all.
    var repliesCompared: Int {
        let absentCount = replies.count { !shown.contains($0) }
        return absentCount == 0 ? replies.count : replies.count * (absentCount - unknown.count) / absentCount
    }
}

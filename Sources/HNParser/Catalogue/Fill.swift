import HNModel

/// How many of a healthy page's rows have a field.
package struct Fill: Sendable {
    /// The rows that count. Dead and removed ones never do.
    package enum Rows: Sendable {
        case live
        /// Without jobs, which have no score, author or comments.
        case submitted
        /// Without flagged stories, which may have lost their link.
        case unflagged
        /// Stories whose link leaves HN.
        case linkingOut

        package func includes(_ item: Item) -> Bool {
            switch self {
            case .live: item.isLive
            case .submitted: item.isLive && item.story?.isJob != true
            case .unflagged: item.isLive && item.story?.status.isFlagged != true
            case .linkingOut: item.isLive && item.story?.url?.hasPrefix(Link.origin) == false
            }
        }
    }

    /// The pages on which the share is demanded.
    package enum Pages: Sendable {
        case all
        /// For a field that older markups lack altogether.
        case pagesThatShowIt
        /// One site's or one user's list may well hold only jobs, or only stories too old for a comments link.
        case mainLists
    }

    private static let fewestRowsOfMainList = 5

    static let always = Fill(1)
    static let sometimes = Fill(0)

    /// From 0 to 1.
    package let share: Double
    package let rows: Rows
    package let pages: Pages

    /// The rows among `items` of which `share` should have the field. None if the page cannot be held to that.
    package func dueRows(among items: [Item], on page: Page) -> [Item] {
        guard share > 0, pages != .mainLists || page.isMainList else { return [] }
        let due = items.filter(rows.includes)
        return pages == .mainLists && due.count < Self.fewestRowsOfMainList ? [] : due
    }

    init(_ share: Double, of rows: Rows = .live, on pages: Pages = .all) {
        self.share = share
        self.rows = rows
        self.pages = pages
    }
}

extension Page {
    private static let fewestLiveStoriesOfMainList = 10

    /// A list of the whole site, with enough live rows to say what most of them have.
    package var isMainList: Bool {
        ownRoute?.has(.mainList) == true && stories.count { Item.story($0).isLive } >= Self.fewestLiveStoriesOfMainList
    }
}

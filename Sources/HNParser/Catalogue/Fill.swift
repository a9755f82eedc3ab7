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

        package func includes(_ item: Item) -> Bool {
            switch self {
            case .live: item.isLive
            case .submitted: item.isLive && item.story?.isJob != true
            case .unflagged: item.isLive && item.story?.status.isFlagged != true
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

    static let always = Fill(1)
    static let sometimes = Fill(0)

    /// From 0 to 1.
    package let share: Double
    package let rows: Rows
    package let pages: Pages

    init(_ share: Double, of rows: Rows = .live, on pages: Pages = .all) {
        self.share = share
        self.rows = rows
        self.pages = pages
    }
}

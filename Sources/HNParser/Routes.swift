import HNModel

/// What HN's routes show.
package enum Routes {
    /// Lists of the whole site, whose first page is never empty and is mostly stories with a comments link.
    package static let mainLists: Set = ["news", "newest", "best", "ask", "show", "asknew", "shownew", "active"]

    /// The routes that the header links to on every page.
    package static let menu: Set = ["news", "newest", "front", "newcomments", "ask", "show", "jobs", "submit"]

    private static let otherLists: Set = [
        "jobs", "front", "from", "submitted", "favorites", "upvoted", "hidden", "invited", "pool", "launches",
        "classic", "noobstories", "over",
    ]
    private static let commentLists: Set = ["newcomments", "threads", "bestcomments", "noobcomments", "highlights"]

    /// The part of a route before its query.
    package static func path(of route: String) -> String { String(route.prefix { $0 != "?" }) }

    package static func kind(of route: String) -> Page.Kind? {
        let path = path(of: route)
        if commentLists.contains(path) || route.split(separator: "&").contains("comments=t") { return .comments }
        if mainLists.contains(path) || otherLists.contains(path) { return .stories }
        return ["item": .item, "user": .user][path]
    }
}

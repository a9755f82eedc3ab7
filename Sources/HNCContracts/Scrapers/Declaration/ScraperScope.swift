import HNCSupport
import HNModel
import HNParser

/// The pages that a scraper reads, and the rows of them that it must have.
package struct ScraperScope: Sendable {
    /// A kind of row that a scraper may leave out on purpose. The raw value is its name in the config.
    package enum Skip: String, CaseIterable, Sendable {
        case job
        /// A story whose title links to its own page, such as an Ask HN.
        case selfPost
        /// A story with "discuss" in place of a number of comments.
        case undiscussed
        /// A comment below the top level.
        case reply
        case dead, flagged, deleted

        var phrase: String {
            switch self {
            case .job: "jobs"
            case .selfPost: "self posts"
            case .undiscussed: "those without comments"
            case .reply: "replies"
            case .dead, .flagged, .deleted: "\(rawValue) ones"
            }
        }

        package func applies(to item: Item) -> Bool {
            let status = item.story?.status ?? item.comment?.status
            return switch self {
            case .job: item.story?.isJob == true
            case .selfPost: item.story?.url?.hasPrefix(Link.origin + "/") == true
            case .undiscussed: item.story.map { $0.commentCount ?? 0 == 0 } == true
            case .reply: item.comment?.depth ?? 0 > 0
            case .dead: status?.isDead == true
            case .flagged: status?.isFlagged == true
            case .deleted: status?.isDeleted == true || item.comment?.isRemoved == true
            }
        }
    }

    /// Nil if the user has not said.
    package var kinds: [Page.Kind]?
    package var routes: [Route]?
    package var skips: [Skip] = []
    /// It filters or sorts rows by rules of its own.
    package var isSubset = false

    package init(isSubset: Bool = false) { self.isSubset = isSubset }

    func includes(_ kind: Page.Kind) -> Bool { kinds?.contains(kind) ?? kind.hasRows }

    /// A route without a query stands for all pages of its path.
    package func includes(_ page: Page) -> Bool {
        guard includes(page.kind) else { return false }
        guard let routes else { return true }
        let own = page.identity ?? Route(page.kind == .item ? "item" : "")
        return routes.contains { route in route.query.isEmpty ? route.path == own.path : route.canonical == own }
    }

    /// True if the user has named this kind of page, by itself or by a route.
    package func names(_ kind: Page.Kind) -> Bool {
        kinds?.contains(kind) == true || routes?.contains { $0.kind == kind } == true
    }

    package func skips(_ item: Item) -> Bool { skips.contains { $0.applies(to: item) } }
}

extension ScraperScope {
    package init(_ settings: Settings) throws {
        try self.init(kinds: settings.choices("kinds"), routes: settings.strings("routes"), at: settings.place)
        skips = try settings.choices("skips") ?? []
        isSubset = try settings.bool("subset") ?? false
    }

    /// - Parameter place: What an error calls the scraper's declaration.
    init(kinds: [Page.Kind]?, routes typedRoutes: [String]?, at place: String) throws {
        self.kinds = kinds
        routes = try typedRoutes?.map { typed in
            let route = Route(typed: typed)
            guard route.kind?.hasRows == true else {
                throw InputError("\(place).routes: \"\(typed)\" is no route of a list, an item or a user")
            }
            return route
        }
        for (key, count) in [("kinds", kinds?.count), ("routes", routes?.count)] where count == 0 {
            throw InputError("\(place).\(key): it is empty, so nothing would be checked")
        }
    }
}

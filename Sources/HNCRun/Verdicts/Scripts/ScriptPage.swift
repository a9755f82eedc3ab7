import HNCContracts
import HNModel
import HNParser

/// A page that a script is shown.
struct ScriptPage: Hashable, Sendable {
    static let user = "reader"
    /// One of each kind, and the lists that scripts tell apart most often.
    private static let usual = [
        "", "newest", "item?id=\(InventedItems.sampleIDs.thread)", "item?id=\(InventedItems.sampleIDs.comment)",
        "user?id=\(user)", "threads?id=\(user)",
    ]
    /// These are visited if the script names them, or runs on no page of their kind above.
    private static let others = [
        "news", "news?p=2", "ask", "show", "jobs", "best", "front", "active", "newcomments", "bestcomments",
        "from?site=\(InventedItems.sites[0])", "submitted?id=\(user)", "favorites?id=\(user)", "upvoted?id=\(user)",
        "reply?id=\(InventedItems.sampleIDs.comment)", "submit",
    ]

    let route: String
    var isSignedIn = false
    /// True if a real page stands at its route.
    var isReal = false

    var kind: Page.Kind? { Route(typed: "/" + route).kind }

    /// Where a script runs: the real pages, and then ours, signed out and in.
    static func all(for script: PageScript, real: [SourcePage]) -> [ScriptPage] {
        var pages = real.compactMap(\.route).compactMap { route in
            let names = [route.description] + (route == Route("news") ? [""] : [])
            return names.first(where: script.runs).map { ScriptPage(route: $0, isReal: true) }
        }
        for route in usual + others where script.runs(on: route) {
            let page = ScriptPage(route: route)
            let path = String(route.prefix { $0 != "?" })
            let isNewKind = page.kind == nil ? pages.isEmpty : !pages.contains { $0.kind == page.kind }
            let isTaken = real.contains { $0.route == Route(typed: "/" + route).canonical }
            guard !isTaken, usual.contains(route) || isNewKind || script.mentions(path: path) else { continue }
            // A form needs a user.
            pages += (page.kind == nil ? [] : [page]) + [ScriptPage(route: route, isSignedIn: true)]
        }
        return pages
    }
}

extension ScriptPage: CustomStringConvertible {
    var description: String { "/" + (isReal ? route : String(route.prefix { $0 != "?" })) }
}

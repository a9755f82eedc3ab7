import Findings
import HNModel
import HNParser

/// What was asked of HN. A healthy page of another route, or of another day, is no answer to it.
package struct PageRequest: Sendable {
    /// In years of front pages, the newest story was never half a day old.
    private static let staleAge = 2 * 86_400
    /// Parameters that choose what a route shows.
    private static let identifying = ["id", "site", "day"]

    package var route: Route
    /// When the page was fetched, in Unix seconds. Nil if it is a recording, whose age says nothing.
    package var time: Int?
    /// Another page has announced comments for this one.
    package var expectsComments = false

    package init(_ route: Route, at time: Int? = nil) {
        self.route = route
        self.time = time
    }

    /// Why the page is not the one that was asked for, or nil if it is.
    package func mismatch(_ page: Page) -> Finding? {
        if let expected = route.kind, expected != page.kind {
            return Finding(
                .live.member("kind"), .error, "/\(route) should be a page of kind \(expected), and is \(page.kind)")
        }
        if let other = otherRoute(page) ?? otherSubject(page) ?? otherPosition(page) {
            return Finding(.live.member("route"), .error, "/\(route) was asked for, and the page \(other)")
        }
        if let age = staleness(of: page) {
            return Finding(.live.member("stale"), .error, "/\(route) is not today's: its newest row is from \(age)")
        }
        return nil
    }

    package func check(_ page: Page, named name: String, file: String) -> Check {
        let lacksRows = route.has(.neverEmpty) && route.isFirstPage && page.stories.isEmpty && page.comments.isEmpty
        var finding = mismatch(page)
        if finding == nil, lacksRows || (expectsComments && page.comments.isEmpty) {
            finding = Finding(.live.member("empty"), .error, "/\(route) should have rows, and has none")
        }
        finding?.file = file
        return Check("route \(name)", [finding].compactMap(\.self))
    }

    private func otherRoute(_ page: Page) -> String? {
        guard let own = page.ownRoute?.canonical, own.path != route.canonical.path else { return nil }
        return "is /\(own)"
    }

    /// The rows count before the header, which a proxy or a redirect may have kept from the request.
    private func otherSubject(_ page: Page) -> String? {
        var shown = page.ownRoute?.canonical.parameters ?? [:]
        if let next = page.nextPage { shown.merge(Route(typed: next).canonical.parameters) { own, _ in own } }
        if page.kind == .item, let id = page.story?.id ?? page.comment?.id { shown["id"] = String(id) }
        if let user = page.user { shown["id"] = user.name }
        let asked = route.canonical.parameters
        for name in Self.identifying {
            guard let wanted = asked[name], let found = shown[name], wanted.lowercased() != found.lowercased() else {
                continue
            }
            return "shows \(name)=\(found)"
        }
        return nil
    }

    private func otherPosition(_ page: Page) -> String? {
        let wanted = route.parameters["p"].flatMap { Int($0) } ?? 1
        if let rank = page.stories.first?.rank, route.parameters["next"] == nil, (rank == 1) != (wanted <= 1) {
            return "starts at rank \(rank)"
        }
        if let rank = page.stories.first?.rank, rank == 1, route.parameters["n"] ?? "1" != "1" {
            return "starts at rank 1"
        }
        // A header without any query may have left the page number out too.
        guard let own = page.ownRoute, !own.query.isEmpty else { return nil }
        let found = own.parameters["p"].flatMap { Int($0) } ?? 1
        return found == wanted ? nil : "is page \(found)"
    }

    private func staleness(of page: Page) -> String? {
        guard route.has(.mainList) || route.has(.byTime), route.isFirstPage else { return nil }
        if let time, let newest = page.newestRowTime, time - newest > Self.staleAge {
            return "\((time - newest) / 86_400) days ago"
        }
        // A date tells nothing without the day of the request.
        let labels = (page.stories.compactMap(\.age) + page.comments.compactMap(\.age)).filter { !$0.hasPrefix("on ") }
        return labels.allSatisfy(Self.isOld) ? labels.first : nil
    }

    /// False also for a label that we cannot read.
    private static func isOld(_ label: String) -> Bool {
        label.wholeMatch(of: /(\d\d+|[2-9]) days ago|\d+ (month|year)s? ago/) != nil
    }
}

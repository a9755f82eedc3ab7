import HNCBytes
import HNCContracts
import HNCScan
import HNMarkup
import HNModel
import HNParser

/// All of Hacker News, with invented content, in one markup. It is finite, and every link leads to a page.
package struct InventedSite: Sendable {
    package struct Answer: Sendable {
        package var response: Response
        /// The rows that it shows.
        package var page: Page?
        /// Nil unless the answer is in HN's markup.
        package var route: Route?
        /// The name of the real page that stands at the route.
        var realPage: String?
        /// The users that `/leaders` shows.
        var leaders: [User] = []
        /// The path of an action that came without a login or its token.
        var refusedAction: String?
    }

    package static let hosts = [Link.host, Link.apiHost] + InventedItems.hosts

    package var items: InventedItems
    package var markup: Markup
    /// They stand in for the invented pages of their routes.
    package var realPages: [SourcePage] = []
    /// If false, all content is written in `markup`, that of the real pages too.
    var servesRealBytes = false
    /// How HN writes its pages now, if that is newer than the history.
    var newMarkup: NewMarkup?
    /// A rehearsed page, which is served at this route whatever its own is.
    var standIn: (route: Route, page: ReferencePage)?
    /// If true, it answers as HN does a reader who has asked too often.
    var isThrottled = false

    package init(_ items: InventedItems, in markup: Markup) {
        self.items = items
        self.markup = markup
    }

    /// From now on it has the markup of these pages, where that is new.
    package mutating func adoptMarkup(of pages: [SourcePage]) throws {
        newMarkup = try NewMarkup(of: pages, since: markup)
        servesRealBytes = true
    }

    package func answer(to request: Request) -> Answer {
        var answer = content(for: request)
        if request.isOfScriptManager { answer.response.allowOtherOrigins(for: request) }
        return answer
    }

    private func content(for request: Request) -> Answer {
        if InventedItems.hosts.contains(request.host) { return Answer(response: StaticRoutes.article) }
        if request.path.hasPrefix(APIData.prefix) { return InventedAPI(items: items).answer(to: request) }
        let route = Route(typed: request.target)
        if isThrottled, route.kind?.hasRows ?? false {
            return Answer(response: Response(429, text: "Sorry."), route: route)
        }
        if route.path == "rss" { return feed }
        if route.path == "leaders" { return leaders(for: request) }
        if let standIn, standIn.route == route.canonical {
            return Answer(response: Response(200, standIn.page.bytes), page: standIn.page.truth, route: route)
        }
        if let real = realPages.first(where: { $0.answers(route.canonical) }), let sent = try? real.reference() {
            let bytes = servesRealBytes ? sent.bytes : Array(PageWriter(sent.truth, in: markup).html.utf8)
            return Answer(response: Response(200, bytes), page: sent.truth, route: real.route, realPage: real.file)
        }
        let realStories = realPages.compactMap(\.model).flatMap(\.stories)
        let known = Dictionary(realStories.map { ($0.id, $0) }) { first, _ in first }
        // The route is written into the page, so it holds nothing that could end an attribute.
        guard route.isWellFormed, !route.query.contains(anyOf: ["\"", "'", "<"]),
            var page = items.page(at: route, known: known)
        else { return staticAnswer(to: request) }
        page.signedInAs = request.signedInName
        page.keepPartOfThread(at: route)
        page.addVoteLinks()
        if page.signedInAs != nil { page.unlinkDeadStories() }
        page = newMarkup?.limiting(page) ?? page
        let written = servesRealBytes ? newMarkup?.write(page) : nil
        var writer = PageWriter(page, in: markup)
        writer.hasBlackBar = items.oddities.contains(.blackBar)
        let bytes = written?.bytes ?? Array(writer.html.utf8)
        return Answer(response: Response(200, bytes), page: written?.page ?? page, route: route)
    }

    private func staticAnswer(to request: Request) -> Answer {
        let routes = StaticRoutes(request, in: markup)
        // A page that was saved while signed out has no tokens to give.
        let offersTokens = realPages.isEmpty && newMarkup == nil && standIn == nil
        guard offersTokens, let refusal = routes.refusal else { return Answer(response: routes.response) }
        return Answer(response: refusal, refusedAction: request.path)
    }

    private func leaders(for request: Request) -> Answer {
        var writer = PageWriter(Page(kind: .other, route: "leaders", signedInAs: request.signedInName), in: markup)
        writer.leaders = items.leaders
        return Answer(response: Response(200, writer.html.utf8), route: Route("leaders"), leaders: writer.leaders)
    }

    private var feed: Answer {
        let stories = items.stories(at: Route("news")).prefix(InventedItems.pageSize)
        let entries = stories.map { story in
            "<item><title><![CDATA[\(story.title ?? "")]]></title><link>\((story.url ?? "").replacing("&", with: "&amp;"))</link>"
                + "<comments>\(Link.origin)/item?id=\(story.id)</comments></item>"
        }
        let channel = "<title>Hacker News</title><link>\(Link.origin)/</link>\(entries.joined())"
        let response = Response(
            200, "<rss version=\"2.0\"><channel>\(channel)</channel></rss>".utf8, type: "application/rss+xml")
        return Answer(response: response, page: Page(kind: .stories, stories: Array(stories)))
    }
}

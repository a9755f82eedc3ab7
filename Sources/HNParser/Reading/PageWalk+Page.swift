import HNModel
import HTMLDocument

/// What the page is as a whole, once its rows are read.
extension PageWalk {
    /// A notice above a list may link to an item or two.
    private static let itemLinksOfNotice = 3
    private static let staticPages = ["newsguidelines.html", "newsfaq.html", "showhn.html", "security.html"]
    private static let staticTitles = [
        "Hacker News FAQ", "Hacker News Guidelines", "Hacker News Security", "Show HN Guidelines",
    ]

    /// False if nothing shows that the page is HN's.
    var isOwnPage: Bool {
        let hasItems = rows.contains { $0[.ageLink] != nil } || (corrections?.rows.isEmpty == false && !rows.isEmpty)
        // Every form of HN's that does something carries one of its function ids.
        let hasOwnForm = outside.forms.contains { fieldNames(of: $0).contains("fnid") }
        return outside.hasFrame || routeKind != nil || hasItems || hasOwnForm || isStaticPage
    }

    /// For a page without rows.
    var isBotCheck: Bool {
        guard outside.strayParts == 0, outside.strayItemLinks == 0 else { return false }
        guard outside.hasFrame else { return (routeKind != nil || !isOwnPage) && BotCheck(document).isWholePage }
        guard Route(outside.operation ?? "").has(.neverEmpty), let frame = Frame(of: document, rows: []) else {
            return false
        }
        return BotCheck(document).fills(frame.content)
    }

    func kind() throws(ParseError) -> Page.Kind {
        guard isOwnPage else { throw .unknownPage }
        if outside.isItemPage { return .item }
        if !page.stories.isEmpty { return .stories }
        if !page.comments.isEmpty { return .comments }
        if let routeKind { return routeKind }
        // Signs of rows on a page that names no route mean a list that we cannot read, not a page without one.
        return outside.strayParts > 0 || !page.problems.isEmpty ? .stories : .other
    }

    mutating func finish() {
        if page.kind.list != nil {
            reportMisplacedParts()
            page.nextPage = nextPage
        }
        if rows.isEmpty, page.problems.isEmpty, !isStaticPage, isShell {
            report("content", "HN's frame holds no content; a script may be meant to fill it", id: nil)
        }
    }

    var loginForm: Node? {
        let offersReset = { document.nodes.contains { landmarks.link($0)?.route.equals("forgot") == true } }
        return outside.forms.first { form in
            let names = fieldNames(of: form)
            if names.isSuperset(of: ["acct", "pw"]) { return true }
            let asksForPassword = document.subtree(of: form).contains { node in
                document.attribute(.type, of: node, equals: "password")
            }
            return asksForPassword && !outside.hasFrame && offersReset()
        }
    }

    /// It stands in the table of the item that it replies to.
    var commentForm: Node? {
        guard page.kind == .item, let header = rows.first, let table = document.parent(of: header.element) else {
            return nil
        }
        return outside.forms.first(where: document.subtree(of: table).contains)
    }

    /// The FAQ, the guidelines and their like are prose outside HN's frame. They have a stylesheet and a logo of their
    /// own, or else lead to each other, and they run nothing.
    private var isStaticPage: Bool {
        guard !outside.hasFrame, routeKind == nil, rows.isEmpty, outside.strayItemLinks <= Self.itemLinksOfNotice else {
            return false
        }
        let files = document.nodes.compactMap { node in
            document.isText(node)
                ? nil : document.attribute(.href, of: node) ?? document.attribute(named: "src", of: node)
        }
        if files.contains(where: { ["yc.css", "yc500.gif"].contains(Link.route(of: $0)) }) { return true }
        guard document.first(.script, in: document.nodes) == nil, document.first(.p, in: document.nodes) != nil else {
            return false
        }
        let title = document.first(.title, in: document.nodes).map { document.text(of: $0) } ?? ""
        return Self.staticTitles.contains(title) || files.contains(where: Self.staticPages.contains)
    }

    /// The kind of page that its own route promises. Only the query tells a list of favourite comments from stories.
    private var routeKind: Page.Kind? {
        let kind = outside.operation.flatMap { Route($0).kind }
        return kind == .stories ? page.ownRoute?.kind ?? kind : kind
    }

    private func fieldNames(of form: Node) -> Set<String> {
        Set(document.subtree(of: form).compactMap { document.attribute(.name, of: $0) })
    }

    /// Each of HN's own pages has a table, a form, a link or some paragraphs. Only a user's threads may have nothing.
    private var isShell: Bool {
        guard let content = Frame(of: document, rows: [])?.content else { return false }
        let elements = content.filter { node in
            !document.isText(node) && !document.is(node, .tr) && !document.is(node, .td)
        }
        if elements.isEmpty { return page.kind == .other && !content.contains(where: document.hasWords) }
        let ownTags: [Name] = [.table, .form, .a, .p]
        return !ownTags.contains { document.first($0, in: elements) != nil }
    }

    private mutating func reportMisplacedParts() {
        let hasStrayLinks = rows.isEmpty && outside.strayItemLinks > Self.itemLinksOfNotice
        if outside.strayParts > 0 || hasStrayLinks {
            let count = outside.strayParts > 0 ? outside.strayParts : outside.strayItemLinks
            report("row", "\(count) parts of items (links, scores or texts) stand outside any readable row", id: nil)
        }
        if page.kind != .stories, let first = page.stories.first {
            report("row", "\(page.stories.count) story rows stand on an item page", id: first.id)
        }
        if page.kind == .stories, let first = page.comments.first {
            report("row", "\(page.comments.count) comment rows stand in a story list", id: first.id)
        }
    }

    /// The front page's link is only a query.
    private var nextPage: String? {
        guard let target = outside.moreLink.flatMap(landmarks.link)?.resolved else { return nil }
        let bareQuery = Link.origin + "/?"
        guard target.hasPrefix(bareQuery) else { return target }
        return "\(Link.origin)/\(page.ownRoute?.path ?? "")?\(target.dropFirst(bareQuery.count))"
    }
}

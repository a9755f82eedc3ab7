import HNModel
import HTMLDocument

/// What the page is as a whole, once its rows are read.
extension PageWalk {
    /// A notice above a list may link to an item or two.
    private static let itemLinksOfNotice = 3

    func kind() throws(ParseError) -> Page.Kind {
        let hasItems = rows.contains { $0[.ageLink] != nil }
        // Every form of HN's that does something carries one of its function ids.
        let hasOwnForm = outside.forms.contains { fieldNames(of: $0).contains("fnid") }
        guard outside.hasFrame || routeKind != nil || hasItems || hasOwnForm || isStaticPage else { throw .unknownPage }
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
        if rows.isEmpty, page.problems.isEmpty, isShell {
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

    /// The FAQ, the guidelines and their like stand outside HN's frame, with a stylesheet and a logo of their own.
    private var isStaticPage: Bool {
        let titles = ["Hacker News FAQ", "Hacker News Guidelines", "Hacker News Security", "Show HN Guidelines"]
        return document.nodes.contains { node in
            guard !document.isText(node) else { return false }
            let file = document.attribute(.href, of: node) ?? document.attribute(named: "src", of: node) ?? ""
            return ["yc.css", "yc500.gif"].contains(file.split(separator: "/").last ?? "")
                || (document.is(node, .title) && titles.contains(document.text(of: node)))
        }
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

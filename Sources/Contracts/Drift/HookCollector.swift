import HNModel
import HNParser
import HTMLDocument

/// Sorts a page's hooks into scopes, and leaves out all that depends on content or on the reader.
struct HookCollector {
    /// Layout and links are the same on every row, so a few rows tell as much as all.
    private static let cosmeticSample = 3
    private static let layoutAttributes: [Name] = [
        .align, .valign, .colspan, .width, .height, .style, .border, .cellpadding, .cellspacing,
    ]
    /// Links that depend on the item's age or state, or on who is reading.
    private static let conditionalRoutes: Set = [
        "", "item", "user", "vote", "reply", "flag", "vouch", "edit", "delete-confirm", "login", "logout", "threads",
        "welcome",
    ]

    let reading: Reading
    let document: Document
    var names: HookNames
    private var tallies: [Scope: Tally] = [:]
    /// Which actions a row offers differs by route, and for a reader who is signed in.
    private let audience: String

    init(_ reading: Reading) {
        self.reading = reading
        document = reading.document
        names = HookNames(document)
        audience = Routes.path(of: reading.page.route ?? "") + (reading.page.signedInAs == nil ? "" : ", signed in")
    }

    mutating func collect() -> [Scope: Observation.Part] {
        guard [.stories, .item, .comments, .user].contains(reading.page.kind) else { return [:] }
        let votes = tally(.voteLink)
        var current: (scope: Scope, tally: Tally)?
        for (index, row) in reading.rows.enumerated() {
            guard let scope = scope(of: row) else { continue }
            let tally = current.flatMap { $0.scope == scope ? $0.tally : nil } ?? tally(scope)
            current = (scope, tally)
            collect(row, at: index, in: scope, tally, votes: votes)
        }
        collectFrame()
        return tallies.filter { $0.value.count > 0 }.mapValues { $0.part(named: names) }
    }

    mutating func tally(_ scope: Scope) -> Tally {
        let tally = tallies[scope] ?? Tally()
        tallies[scope] = tally
        return tally
    }

    mutating func begin(_ scope: Scope, row: Int? = nil) -> Tally {
        let tally = tally(scope)
        tally.begin(row: row)
        return tally
    }

    mutating func addHooks(of node: Node, to tally: Tally) {
        guard !document.isText(node) else { return }
        if document.classList(of: node) != 0 {
            for hook in names.classes(of: node) { tally.add(hook, at: node) }
        }
        if let hook = names.id(of: node) { tally.add(hook, at: node) }
    }

    mutating func addLayout(of node: Node, to tally: Tally) {
        for name in Self.layoutAttributes {
            if let hook = names.layout(name, of: node) { tally.add(hook, at: node) }
        }
    }

    mutating func addLink(_ node: Node, to tally: Tally) {
        guard document.is(node, .a), let href = document.attribute(.href, of: node) else { return }
        let target = Bytes(rebasing: href.trimmed.prefix { $0 != UInt8(ascii: "?") && $0 != UInt8(ascii: "#") })
        let route =
            (target.hasPrefix("https://news.ycombinator.com") ? target.from(Link.origin.utf8.count + 1) : target).string
        if !Self.conditionalRoutes.contains(route) { tally.add(names.number(of: route), at: node) }
    }

    /// Removed and dead items lack parts, so they belong to no scope.
    private func scope(of row: Row) -> Scope? {
        let page = reading.page
        switch row.kind {
        case .story, .storyHeader:
            guard let story = row.kind == .story ? page.stories[row.index] : page.story,
                story.title != nil, !story.status.isDead, !story.status.isDeleted
            else { return nil }
            return row.kind == .story ? (story.isJob ? .jobRow : .storyRow) : (story.isJob ? .jobHeader : .storyHeader)
        case .treeComment, .flatComment:
            if page.comments[row.index].isRemoved || page.comments[row.index].status.isDeleted { return nil }
            return row.kind == .treeComment ? .treeComment : .flatComment
        case .commentHeader: return page.comment?.isRemoved == true ? nil : .commentHeader
        case .profile: return .profile
        case .pollOption: return nil
        }
    }

    private mutating func collect(_ row: Row, at index: Int, in scope: Scope, _ tally: Tally, votes: Tally) {
        tally.begin(row: index)
        let isSampled = tally.count <= Self.cosmeticSample && row.kind != .profile
        let layout = isSampled ? begin(scope.layout) : nil
        let links = isSampled ? begin(scope.links(on: audience)) : nil
        let voteCell = row.voteLink.map { widest(around: $0, in: row) }
        let siteLabel = row.siteLink.map { widest(around: $0, in: row) }
        let isComment = row.titleLink == nil && row.kind != .profile
        let usersText = row.text.map(document.descendants(of:)) ?? 0..<0

        var node = row.element
        while node < row.end {
            var next = node + 1
            defer { node = next }
            if document.isText(node) { continue }
            if node == voteCell {
                collectVote(node, of: row, at: index, votes)
                next = document.end(of: node)
            } else if node == siteLabel {
                let label = begin(.siteLabel, row: index)
                for part in document.subtree(of: node) { addHooks(of: part, to: label) }
                next = document.end(of: node)
            } else if isAction(node, in: row) {
                if let links, !usersText.contains(node), node < row.body ?? .max { addLink(node, to: links) }
            } else if !(isComment && node == row.score),
                !(voteCell == nil && document.classes(of: node).contains("votelinks"))
            {
                // Only the reader's own comments show a score, and a cell without an arrow is no vote link.
                addHooks(of: node, to: tally)
                if let layout, document.is(node, .td), node < row.body ?? .max { addLayout(of: node, to: layout) }
            }
        }
        addFormats(of: row, to: tally)
        if row.kind == .storyHeader, let text = row.text { addHooks(of: text, to: begin(.storyText, row: index)) }
    }

    private mutating func collectVote(_ cell: Node, of row: Row, at index: Int, _ votes: Tally) {
        votes.begin(row: index)
        for node in document.subtree(of: cell) {
            // The classes of a vote link say who is reading, and only some readers get a down arrow.
            if !document.is(node, .a) {
                addHooks(of: node, to: votes)
            } else if node == row.voteLink, let hook = names.id(of: node) {
                votes.add(hook, at: node)
            }
        }
    }

    private mutating func addFormats(of row: Row, to tally: Tally) {
        func add(_ attribute: HookNames.DataAttribute, _ name: Name, of node: Node?, isAlwaysThere: Bool = true) {
            guard let node, let value = document.attribute(name, of: node) else { return }
            let hooks = names.format(attribute, value)
            tally.add(hooks.format, at: node)
            if isAlwaysThere { tally.add(hooks.presence, at: node) }
        }
        add(.timestamp, .title, of: row.age)
        add(.created, .timestamp, of: row.age)
        add(.indent, .indent, of: row.indent)
        add(.authorLink, .href, of: row.author)
        add(.ageLink, .href, of: row.ageLink)
        add(.commentsLink, .href, of: row.commentsLink, isAlwaysThere: false)
    }

    /// A link that leads somewhere and carries none of the row's fields. The collapse toggle leads nowhere.
    private func isAction(_ node: Node, in row: Row) -> Bool {
        guard document.is(node, .a), let href = document.attribute(.href, of: node), !href.hasPrefix("javascript:"),
            !document.classes(of: node).contains("togg")
        else {
            return false
        }
        return node != row.titleLink && node != row.author && node != row.ageLink && node != row.commentsLink
    }

    /// The largest element around `node` that holds none of the row's main fields.
    private func widest(around node: Node, in row: Row) -> Node {
        var widest = node
        while let parent = document.parent(of: widest), parent > row.element {
            let inside = document.subtree(of: parent)
            func holds(_ field: Node?) -> Bool { field.map(inside.contains) ?? false }
            if holds(row.titleLink) || holds(row.author) || holds(row.ageLink) || holds(row.body) { break }
            widest = parent
        }
        return widest
    }
}

import HNParser
import HTMLDocument

/// What stands outside the rows. Only the parts that every route shares are read: the outer table, its header and
/// footer, and the tables that hold rows. Notices belong to one route or to content.
extension HookCollector {
    /// These say who is reading.
    private static let readersIDs: Set = ["me", "logout", "karma"]

    mutating func collectFrame() {
        let frame = begin(.markup(.frame))
        guard let outer = outerTable else { return }
        let wrappers = document.ancestors(of: outer).prefix { ancestor in !document.is(ancestor, .body) }
        for node in [outer] + wrappers { addMarkup(of: node, to: frame) }
        addLayout(of: outer, to: begin(.layout(.frame)))

        let bands = bands(of: outer)
        let firstRow = parsed.rows.first?.element ?? .max
        // On /threads the comments, and the More row after them, are rows of the outer table itself.
        for band in bands where band < firstRow { addMarkup(of: band, to: frame) }

        let header = bands.first { band in document.first(.a, in: document.subtree(of: band)) != nil }
        if let header, document.end(of: header) <= firstRow, isMenu(header) {
            collectHeader(header)
        }
        if let footer = bands.last, footer != header, footer >= parsed.rows.last?.end ?? 0, isMenu(footer) {
            collectFooter(footer)
        }
        collectContainers(inside: Set(bands), of: outer)
    }

    private var outerTable: Node? {
        let marked = document.nodes.first { node in document.attribute(.id, of: node, equals: "hnmain") }
        return marked ?? document.first(.table, in: document.nodes)
    }

    /// The rows of the outer table.
    private func bands(of outer: Node) -> [Node] {
        document.childElements(of: outer).flatMap { child in
            document.is(child, .tbody) ? document.childElements(of: child) : [child]
        }
    }

    /// The header of a form, such as /reply, has only the logo.
    private func isMenu(_ band: Node) -> Bool {
        document.subtree(of: band).count { node in document.is(node, .a) } > 2
    }

    private mutating func collectHeader(_ header: Node) {
        let markup = begin(.markup(.header))
        let links = begin(.links(.header, nil))
        for node in document.descendants(of: header) {
            if !Self.readersIDs.contains(document.attribute(.id, of: node) ?? "") { addMarkup(of: node, to: markup) }
            if !isLinkToOwnRoute(node) { addLink(node, to: links) }
        }
    }

    /// A route outside the menu adds a link to itself.
    private func isLinkToOwnRoute(_ node: Node) -> Bool {
        guard let parent = document.parent(of: node), document.classes(of: parent).contains("topsel"),
            let href = document.attribute(.href, of: node)
        else { return false }
        return !Route(Link.route(of: href)).has(.inMenu)
    }

    private mutating func collectFooter(_ footer: Node) {
        let markup = begin(.markup(.footer))
        let links = begin(.links(.footer, nil))
        for node in document.descendants(of: footer) {
            addMarkup(of: node, to: markup)
            // A link that stands alone is a seasonal banner.
            let hasSibling = document.nextElement(after: node) != nil || document.previousElement(before: node) != nil
            if hasSibling { addLink(node, to: links) }
        }
    }

    private mutating func collectContainers(inside bands: Set<Node>, of outer: Node) {
        var seen: [Region] = []
        for row in parsed.rows {
            guard let region = container(of: row), !seen.contains(region) else { continue }
            seen.append(region)
            let tally = begin(.markup(region))
            for node in document.ancestors(of: row.element) {
                guard node > outer, !bands.contains(node) else { break }
                addMarkup(of: node, to: tally)
            }
            if region == .storyList || region == .commentList, let spacer = spacer(after: row) {
                addMarkup(of: spacer, to: tally)
            }
        }
    }

    private func container(of row: Row) -> Region? {
        switch row.kind {
        case .story: .storyList
        case .flatComment: .commentList
        case .treeComment: parsed.page.kind == .item ? .commentTree : nil
        case .storyHeader, .commentHeader: .itemTable
        case .pollOption, .profile: nil
        }
    }

    private func spacer(after row: Row) -> Node? {
        guard let next = (row.end..<document.nodes.upperBound).first(where: { node in !document.isText(node) }),
            document.parent(of: next) == document.parent(of: row.element), !document.hasWords(next)
        else { return nil }
        return next
    }
}

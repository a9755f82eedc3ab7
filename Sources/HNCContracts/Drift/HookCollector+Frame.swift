import HNParser
import HTMLDocument

/// What stands outside the rows. Only the parts that every route shares are read: the outer table, its header and
/// footer, and the tables that hold rows. Notices belong to one route or to content.
extension HookCollector {
    /// These say who is reading.
    private static let readersIDs: Set = ["me", "logout", "karma"]

    mutating func collectFrame() {
        let markup = begin(.markup(.frame))
        if RewrittenLinks.areAllAbsolute(in: parsed) { _ = begin(.absoluteLinks) }
        let frame = Frame(of: document, rows: parsed.rows)
        collectContainers(in: frame)
        guard let frame else { return }
        let wrappers = document.ancestors(of: frame.table).prefix { !document.is($0, .body) }
        for node in [frame.table] + wrappers { addMarkup(of: node, to: markup) }
        markup.add(outline: outlines.outline(ofWrappers: [frame.table] + wrappers))
        addLayout(of: frame.table, to: begin(.layout(.frame)))

        // On /threads the comments, and the More row after them, are rows of the outer table itself.
        let firstRow = parsed.rows.first?.element ?? .max
        for band in frame.bands where band < firstRow { addMarkup(of: band, to: markup) }
        if frame.hasMenu, let header = frame.header { collectHeader(header) }
        if let footer = frame.footer { collectFooter(footer) }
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

    private mutating func collectContainers(in frame: Frame?) {
        // The page of an action, such as /delete-confirm, shows its item in a table that is no list.
        guard parsed.page.ownRoute?.has(.action) != true else { return }
        let bands = Set(frame?.bands ?? [])
        var seen: [Region] = []
        for row in parsed.rows {
            guard let region = container(of: row), !seen.contains(region) else { continue }
            seen.append(region)
            let counter = begin(.markup(region))
            for node in document.ancestors(of: row.element) {
                guard node > frame?.table ?? 0, !bands.contains(node) else { break }
                addMarkup(of: node, to: counter)
            }
            if let band = frame?.bands.last(where: { $0 < row.element }), document.end(of: band) > row.element {
                counter.add(outline: outlines.outline(around: row.kind, in: band))
            }
            if region == .storyList || region == .commentList, let spacer = spacer(after: row) {
                addMarkup(of: spacer, to: counter)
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
        guard let next = (row.end..<document.nodes.upperBound).first(where: { !document.isText($0) }),
            document.parent(of: next) == document.parent(of: row.element), !document.hasWords(next)
        else { return nil }
        return next
    }
}

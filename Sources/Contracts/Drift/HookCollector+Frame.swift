import HNParser
import HTMLDocument

/// What stands outside the rows. Only the parts that every route shares are read: the outer table, its header and
/// footer, and the tables that hold rows. Notices, forms and the More row belong to one route or to content.
extension HookCollector {
    mutating func collectFrame() {
        let frame = begin(.frame)
        let outer =
            document.nodes.first { document.attribute(.id, of: $0)?.equals("hnmain") == true }
            ?? document.nodes.first { document.is($0, .table) }
        guard let outer else { return }
        let bands = document.childElements(of: outer).flatMap {
            document.is($0, .tbody) ? document.childElements(of: $0) : [$0]
        }
        let layout = begin(Scope.frame.layout)
        for node in [outer] + document.ancestors(of: outer).prefix(while: { !document.is($0, .body) }) {
            addHooks(of: node, to: frame)
        }
        addLayout(of: outer, to: layout)

        let firstRow = reading.rows.first?.element ?? .max
        let rowElements = Set(reading.rows.prefix(bands.count).map(\.element))
        // On /threads the comments, and the More row after them, are rows of the outer table itself.
        for band in bands where band <= firstRow && !rowElements.contains(band) { addHooks(of: band, to: frame) }

        let linked = bands.lazy.filter { [document] in document.subtree(of: $0).contains { document.is($0, .a) } }
        if let header = linked.first, document.end(of: header) <= firstRow, isMenu(header) { collectHeader(header) }
        if let footer = bands.last, footer != linked.first, footer >= reading.rows.last?.end ?? 0, isMenu(footer) {
            collectFooter(footer)
        }
        collectContainers(inside: Set(bands), of: outer)
    }

    /// The header of a form, such as /reply, has only the logo.
    private func isMenu(_ band: Node) -> Bool { document.subtree(of: band).count { document.is($0, .a) } > 2 }

    private mutating func collectHeader(_ header: Node) {
        let hooks = begin(.header)
        let links = begin(Scope.header.links())
        for node in document.descendants(of: header) {
            let id = document.attribute(.id, of: node)?.string
            if !["me", "logout", "karma"].contains(id) { addHooks(of: node, to: hooks) }
            // A route outside the menu adds a link to itself.
            let isOwnRoute = document.parent(of: node).map { document.classes(of: $0).contains("topsel") } == true
            let isInMenu =
                document.attribute(.href, of: node).map { Routes.menu.contains(Link($0).route.string) } == true
            if !isOwnRoute || isInMenu { addLink(node, to: links) }
        }
    }

    private mutating func collectFooter(_ footer: Node) {
        let hooks = begin(.footer)
        let links = begin(Scope.footer.links())
        for node in document.descendants(of: footer) {
            addHooks(of: node, to: hooks)
            // A link that stands alone is a seasonal banner.
            if document.nextElement(after: node) ?? document.previousElement(before: node) != nil {
                addLink(node, to: links)
            }
        }
    }

    private mutating func collectContainers(inside bands: Set<Node>, of outer: Node) {
        var seen: Set<Scope> = []
        for row in reading.rows {
            let scope: Scope
            switch row.kind {
            case .story: scope = .storyList
            case .flatComment: scope = .commentList
            case .treeComment where reading.page.kind == .item: scope = .commentTree
            case .storyHeader, .commentHeader: scope = .itemTable
            default: continue
            }
            guard seen.insert(scope).inserted else { continue }
            let tally = begin(scope)
            for node in document.ancestors(of: row.element).prefix(while: { !bands.contains($0) && $0 > outer }) {
                addHooks(of: node, to: tally)
            }
            let spacer = (row.end..<document.nodes.upperBound).first { !document.isText($0) }
            if scope == .storyList || scope == .commentList, let spacer, document.label(of: spacer).isEmpty,
                document.parent(of: spacer) == document.parent(of: row.element)
            {
                addHooks(of: spacer, to: tally)
            }
        }
    }
}

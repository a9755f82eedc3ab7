import HNCPages
import HNModel
import HNParser
import HTMLDocument

/// A page as a scraper would receive it from HN, with the values that it should read.
///
/// It differs from a `ParsedPage` in two ways: what a browser did to a saved copy is undone, and after a rehearsed
/// change the values are still those of the unchanged page.
package struct ReferencePage: Sendable {
    /// One item, with its true values.
    package struct Entry {
        /// Nil for the page itself and for its form.
        let row: Row?
        let item: Item
        /// The first is the item's own element.
        let nodes: Range<Node>

        var element: Node { nodes.lowerBound }

        /// A comment of a flat list has no depth to read.
        func value(of field: Field) -> FieldValue? {
            let value = field.value(in: item)
            if case .depth = value, row?.kind != .treeComment { return nil }
            return value
        }
    }

    package let bytes: [UInt8]
    package let parsed: ParsedPage
    package let truth: Page

    package var kind: Page.Kind { truth.kind }

    package init(_ copy: SavedCopy) throws {
        let restored = copy.withRelativeLinks
        let parsed = try restored.map { bytes in try ParsedPage(bytes) }
        self.init(bytes: restored ?? copy.bytes, parsed: parsed ?? copy.parsed, truth: copy.parsed.page)
    }

    /// A page that we have written, and that is so as HN sends it.
    package init(written html: String) throws {
        let parsed = try ParsedPage(Array(html.utf8))
        self.init(bytes: Array(html.utf8), parsed: parsed, truth: parsed.page)
    }

    package init(bytes: [UInt8], parsed: ParsedPage, truth: Page) {
        self.bytes = bytes
        self.parsed = parsed
        self.truth = truth
    }

    /// The page with the tree that this scraper's library builds.
    package func seen(by scraper: Scraper) throws -> ReferencePage {
        if scraper.impliedTbody { return self }
        return ReferencePage(bytes: bytes, parsed: try ParsedPage(bytes, impliedTbody: false), truth: truth)
    }

    var entries: [Entry] {
        let page = parsed.page
        let hasSameRows =
            page.stories.count == truth.stories.count && page.comments.count == truth.comments.count
            && page.pollOptions.count == truth.pollOptions.count
        let source = hasSameRows ? truth : page
        return parsed.rows.compactMap { row in
            row.item(in: source).map { item in Entry(row: row, item: item, nodes: row.nodes) }
        }
    }

    /// What a section should find. Nil if the page has no place for such items.
    func entries(for section: SelectorSection.Kind) -> [Entry]? {
        func rows(_ kinds: Row.Kind...) -> [Entry] {
            entries.filter { entry in kinds.contains { kind in kind == entry.row?.kind } }
        }
        switch section {
        case .stories: return kind == .stories || kind == .item ? rows(.story, .storyHeader) : nil
        case .comments: return kind.list == .comments ? rows(.treeComment, .flatComment) : nil
        case .pollOptions: return truth.pollOptions.isEmpty ? nil : rows(.pollOption)
        case .user: return kind == .user ? rows(.profile) : nil
        case .page: return [Entry(row: nil, item: .page(truth), nodes: parsed.document.nodes)]
        case .commentForm:
            guard let form = parsed.commentForm, let element = parsed.form else { return nil }
            return [Entry(row: nil, item: .commentForm(form), nodes: parsed.document.subtree(of: element))]
        }
    }

    /// The page as a program is given it.
    package var input: ProgramInput { ProgramInput(bytes, route: truth.identity?.description ?? "") }

}

import HNCContracts
import HNModel
import HNParser
import HTMLDocument

/// Where in the tree each item stands.
extension ReferencePage {
    /// One item, with its true values.
    struct Entry {
        /// Nil for the page itself and for its form.
        let row: Row?
        let item: Item
        /// The first is the item's own element.
        let nodes: Range<Node>

        var element: Node { nodes.lowerBound }

        /// A comment of a flat list has no depth to read.
        func hasPlace(for field: Field) -> Bool { field.form != .depth || row?.kind == .treeComment }

        func value(of field: Field) -> FieldValue? { hasPlace(for: field) ? field.value(in: item) : nil }
    }

    var entries: [Entry] {
        let page = parsed.page
        let hasSameRows =
            page.stories.count == truth.stories.count && page.comments.count == truth.comments.count
            && page.pollOptions.count == truth.pollOptions.count
        let source = hasSameRows ? truth : page
        return parsed.rows.compactMap { row in
            row.item(in: source).map { Entry(row: row, item: $0, nodes: row.nodes) }
        }
    }

    /// What a section should find. Nil if the page has no place for such items.
    func entries(for section: ItemGroup) -> [Entry]? {
        func rows(_ kinds: Row.Kind...) -> [Entry] {
            entries.filter { entry in kinds.contains { $0 == entry.row?.kind } }
        }
        switch section {
        case .stories: return kind == .stories || kind == .item ? rows(.story, .storyHeader) : nil
        case .comments: return kind.list == .comments ? rows(.treeComment, .flatComment) : nil
        case .pollOptions: return truth.pollOptions.isEmpty ? nil : rows(.pollOption)
        case .story, .comment: return nil
        case .user: return kind == .user ? rows(.profile) : nil
        case .page: return [Entry(row: nil, item: .page(truth), nodes: parsed.document.nodes)]
        case .commentForm:
            guard let form = parsed.commentForm, let element = parsed.form else { return nil }
            return [Entry(row: nil, item: .commentForm(form), nodes: parsed.document.subtree(of: element))]
        }
    }
}

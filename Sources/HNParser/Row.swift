import HNModel
import HTMLDocument

/// The elements from which one story, comment, poll option or profile was read.
package struct Row: Sendable {
    package enum Kind: Sendable {
        case story, treeComment, flatComment, storyHeader, commentHeader, pollOption, profile

        package var owner: Item.Kind {
            switch self {
            case .story, .storyHeader: .story
            case .treeComment, .flatComment, .commentHeader: .comment
            case .pollOption: .pollOption
            case .profile: .user
            }
        }

        /// True for the item at the top of its own page.
        package var isHeader: Bool { self == .storyHeader || self == .commentHeader }
    }

    package let kind: Kind
    /// The position in the page's `stories`, `comments` or `pollOptions`.
    package let index: Int
    /// The row's nodes end here. A story's include its subtext row.
    package var end: Node
    /// A lane for each part, inline so that a row allocates nothing. 0 is the root, which is no part.
    private var parts = SIMD16<Node>()

    init(kind: Kind, index: Int = 0, element: Node, end: Node) {
        self.kind = kind
        self.index = index
        self.end = end
        self[.row] = element
    }

    package var element: Node { parts[Part.row.rawValue] }

    package var nodes: Range<Node> { element..<end }

    /// The nodes, and on to the end of a story's text, which stands in a later row of the table.
    package func nodesWithText(in document: Document) -> Range<Node> {
        element..<max(end, self[.text].map(document.end(of:)) ?? 0)
    }

    @inline(__always) package subscript(part: Part) -> Node? {
        get {
            let node = parts[part.rawValue]
            return node == 0 ? nil : node
        }
        set { parts[part.rawValue] = newValue ?? 0 }
    }

    /// The largest element around a part that holds none of the row's main fields.
    package func widest(around part: Part, in document: Document) -> Node? {
        guard var widest = self[part] else { return nil }
        while let parent = document.parent(of: widest), parent > element {
            let inside = document.subtree(of: parent)
            func holds(_ part: Part) -> Bool { self[part].map(inside.contains) ?? false }
            if holds(.title) || holds(.author) || holds(.ageLink) || holds(.body) { break }
            widest = parent
        }
        return widest
    }

    /// What was read from this row, in `page` or in a page with the same rows.
    package func item(in page: Page) -> Item? {
        switch kind {
        case .story: .story(page.stories[index])
        case .storyHeader: page.story.map(Item.story)
        case .treeComment, .flatComment: .comment(page.comments[index])
        case .commentHeader: page.comment.map(Item.comment)
        case .pollOption: .pollOption(page.pollOptions[index])
        case .profile: page.user.map(Item.user)
        }
    }
}

/// A row that lacks an id, a title or a depth, and so is not in the model.
package struct UnreadRow: Sendable {
    package let row: Row
    package let id: Int?
}

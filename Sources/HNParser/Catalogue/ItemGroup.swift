import HNModel

/// A part of a page that holds one item, or a list of them. The raw value is its key in a config.
package enum ItemGroup: String, CaseIterable, Sendable {
    case stories, comments, pollOptions, story, comment, user, page, commentForm

    /// Nil unless `parse` prints items under this key.
    package init?(printedAs key: String) {
        guard let group = ItemGroup(rawValue: key), group != .page, group != .commentForm else { return nil }
        self = group
    }

    package var isList: Bool {
        switch self {
        case .stories, .comments, .pollOptions: true
        case .story, .comment, .user, .page, .commentForm: false
        }
    }

    package var owner: Item.Kind {
        switch self {
        case .stories, .story: .story
        case .comments, .comment: .comment
        case .pollOptions: .pollOption
        case .user: .user
        case .page: .page
        case .commentForm: .commentForm
        }
    }

    /// The form holds a token, so no `Page` has it.
    package func items(in page: Page) -> [Item] {
        switch self {
        case .stories: page.stories.map(Item.story)
        case .comments: page.comments.map(Item.comment)
        case .pollOptions: page.pollOptions.map(Item.pollOption)
        case .story: [page.story].compactMap(\.self).map(Item.story)
        case .comment: [page.comment].compactMap(\.self).map(Item.comment)
        case .user: [page.user].compactMap(\.self).map(Item.user)
        case .page: [.page(page)]
        case .commentForm: []
        }
    }
}

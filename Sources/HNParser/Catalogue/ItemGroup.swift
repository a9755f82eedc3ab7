import HNModel

/// A key of what `parse` prints that holds one item, or a list of them.
package enum ItemGroup: String, CaseIterable, Sendable {
    case stories, comments, pollOptions, story, comment, user

    package var isList: Bool {
        switch self {
        case .stories, .comments, .pollOptions: true
        case .story, .comment, .user: false
        }
    }

    package var owner: Item.Kind {
        switch self {
        case .stories, .story: .story
        case .comments, .comment: .comment
        case .pollOptions: .pollOption
        case .user: .user
        }
    }

    package func items(in page: Page) -> [Item] {
        switch self {
        case .stories: page.stories.map(Item.story)
        case .comments: page.comments.map(Item.comment)
        case .pollOptions: page.pollOptions.map(Item.pollOption)
        case .story: [page.story].compactMap(\.self).map(Item.story)
        case .comment: [page.comment].compactMap(\.self).map(Item.comment)
        case .user: [page.user].compactMap(\.self).map(Item.user)
        }
    }
}

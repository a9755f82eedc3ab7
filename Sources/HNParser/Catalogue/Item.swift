import HNModel

/// Something that has fields: a row's model, or the page itself. It is copied for each field, so it is kept small.
package indirect enum Item: Sendable {
    package enum Kind: CaseIterable, Sendable {
        case story, comment, pollOption, user, page, commentForm

        /// What a message calls several.
        package var plural: String {
            switch self {
            case .story: "stories"
            case .comment: "comments"
            case .pollOption: "poll options"
            case .user: "profiles"
            case .page: "pages"
            case .commentForm: "comment forms"
            }
        }
    }

    case story(Story)
    case comment(Comment)
    case pollOption(PollOption)
    case user(User)
    case page(Page)
    case commentForm(CommentForm)

    package var kind: Kind {
        switch self {
        case .story: .story
        case .comment: .comment
        case .pollOption: .pollOption
        case .user: .user
        case .page: .page
        case .commentForm: .commentForm
        }
    }

    /// HN's number for the item. A profile and a page have none.
    package var id: Int? {
        switch self {
        case .story(let story): story.id
        case .comment(let comment): comment.id
        case .pollOption(let option): option.id
        case .user, .page, .commentForm: nil
        }
    }

    /// False for what is dead or removed, since HN then leaves parts out.
    package var isLive: Bool {
        switch self {
        case .story(let story): story.title != nil && !story.status.isDead && !story.status.isDeleted
        case .comment(let comment): !comment.isRemoved && !comment.status.isDeleted
        case .pollOption, .user, .page, .commentForm: true
        }
    }

    package var story: Story? {
        guard case .story(let story) = self else { return nil }
        return story
    }

    package var comment: Comment? {
        guard case .comment(let comment) = self else { return nil }
        return comment
    }

    var pollOption: PollOption? {
        guard case .pollOption(let option) = self else { return nil }
        return option
    }

    package var user: User? {
        guard case .user(let user) = self else { return nil }
        return user
    }

    var commentForm: CommentForm? {
        guard case .commentForm(let form) = self else { return nil }
        return form
    }

    var page: Page? {
        guard case .page(let page) = self else { return nil }
        return page
    }
}

extension Page {
    /// The page's items of one kind, in page order.
    package func items(_ kind: Item.Kind) -> [Item] {
        switch kind {
        case .story: allStories.map(Item.story)
        case .comment: allComments.map(Item.comment)
        case .pollOption: ItemGroup.pollOptions.items(in: self)
        case .user: ItemGroup.user.items(in: self)
        case .page: [.page(self)]
        case .commentForm: []
        }
    }
}

extension Page.Kind {
    /// A run of like rows, which may go on over several pages. The name is its key in what `parse` prints.
    package enum List: String, Sendable {
        case stories, comments
    }

    /// The list that a page of this kind has.
    package var list: List? {
        switch self {
        case .stories: .stories
        case .item, .comments: .comments
        case .user, .login, .error, .other: nil
        }
    }

    /// True if the parser reads rows from such a page.
    package var hasRows: Bool {
        switch self {
        case .stories, .item, .comments, .user: true
        case .login, .error, .other: false
        }
    }
}

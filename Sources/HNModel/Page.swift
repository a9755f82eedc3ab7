/// One HN page. Whatever the page does not show is `nil`, never 0.
public struct Page: Sendable, Equatable {
    public enum Kind: String, Sendable, CaseIterable, Codable {
        case stories, item, comments, user, login, error
        /// An HN page with nothing modelled, such as `/submit`.
        case other
    }

    public package(set) var kind: Kind
    /// The route that the page names as its own, such as `news` or `item?id=1`.
    public package(set) var route: String?
    /// The rows of a story list.
    public package(set) var stories: [Story] = []
    /// The story, job or poll at the top of an item page.
    public package(set) var story: Story?
    /// The comment at the top of a comment's permalink.
    public package(set) var comment: Comment?
    public package(set) var pollOptions: [PollOption] = []
    /// The comments in page order. `CommentTree` nests them.
    public package(set) var comments: [Comment] = []
    public package(set) var user: User?
    /// Why there is nothing to read, when `kind` is `.error`.
    public package(set) var error: PageError?
    public package(set) var nextPage: String?
    public package(set) var signedInAs: String?
    /// What could not be read. The rest of the page is kept.
    public package(set) var problems: [Problem] = []

    public var hasMore: Bool { nextPage != nil }

    /// For a parser of your own that is checked against ours. Leave out what it does not read.
    public init(
        kind: Kind, route: String? = nil, stories: [Story] = [], story: Story? = nil, comment: Comment? = nil,
        pollOptions: [PollOption] = [], comments: [Comment] = [], user: User? = nil, error: PageError? = nil,
        nextPage: String? = nil, signedInAs: String? = nil, problems: [Problem] = []
    ) {
        self.kind = kind
        self.route = route
        self.stories = stories
        self.story = story
        self.comment = comment
        self.pollOptions = pollOptions
        self.comments = comments
        self.user = user
        self.error = error
        self.nextPage = nextPage
        self.signedInAs = signedInAs
        self.problems = problems
    }

    /// The stories of a list, or the one at the top of an item page.
    package var allStories: [Story] { story.map { [$0] } ?? stories }

    /// The time of its newest listed story or comment. The item at the top of its own page does not count.
    package var newestRowTime: Int? { (stories.compactMap(\.time) + comments.compactMap(\.time)).max() }

    /// The comments, with the one at the top of a permalink.
    package var allComments: [Comment] { comment.map { [$0] + comments } ?? comments }
}

extension Page: Encodable {
    /// The version of the JSON form, which goldens store.
    package static let formatVersion = 1

    public func encode(to encoder: any Encoder) throws {
        var json = encoder.container(keyedBy: Key.self)
        try json.encode(Self.formatVersion, forKey: "version")
        try json.encode(kind, forKey: "kind")
        try json.encode(route, forKey: "route")
        try json.encode(signedInAs, forKey: "signedInAs")
        try json.encode(problems, forKey: "problems")
        try json.encodeIfPresent(story, forKey: "story")
        try json.encodeIfPresent(comment, forKey: "comment")
        try json.encodeIfPresent(user, forKey: "user")
        try json.encodeIfPresent(error, forKey: "error")
        if !pollOptions.isEmpty { try json.encode(pollOptions, forKey: "pollOptions") }
        switch kind.list {
        case .stories: try json.encode(stories, forKey: "stories")
        case .comments: try json.encode(comments, forKey: "comments")
        case nil: return
        }
        try json.encode(hasMore, forKey: "hasMore")
        try json.encode(nextPage, forKey: "nextPage")
    }
}

extension Page: Decodable {
    public init(from decoder: any Decoder) throws {
        let json = try decoder.container(keyedBy: Key.self)
        self.init(kind: try json.decode(Kind.self, forKey: "kind"))
        route = try json.optional("route")
        stories = try json.optional("stories") ?? []
        story = try json.optional("story")
        comment = try json.optional("comment")
        pollOptions = try json.optional("pollOptions") ?? []
        comments = try json.optional("comments") ?? []
        user = try json.optional("user")
        error = try json.optional("error")
        nextPage = try json.optional("nextPage")
        signedInAs = try json.optional("signedInAs")
        problems = try json.optional("problems") ?? []
    }
}

import HNModel

/// A set of like rows, or a part of the page, whose hooks are compared only with their own kind.
///
/// A part that only some rows have (a vote link, a site label) is a region of its own. So its absence is content, while
/// a change inside it is still seen. Profiles store the raw value, so it never changes.
enum Region: String, CaseIterable, Sendable {
    case storyRow = "story row"
    case jobRow = "job row"
    case treeComment = "tree comment"
    case flatComment = "flat comment"
    case storyHeader = "story header"
    case jobHeader = "job header"
    case commentHeader = "comment header"
    case profile = "user profile"
    case voteLink = "vote link"
    case siteLabel = "site label"
    case storyText = "story text"
    case storyList = "story list"
    case commentList = "comment list"
    case commentTree = "comment tree"
    case itemTable = "item table"
    case frame = "page frame"
    case header = "page header"
    case footer = "page footer"
    case moreLink = "More row"
    /// A row that has a vote link, or should have.
    case votableRow = "votable row"
    case indentedComment = "indented comment"
    /// A reply, which links to the comment above it.
    case nestedComment = "nested comment"
    /// What collapses a comment, and counts its replies.
    case toggle
    /// A user's words, which HN fades by a class.
    case commentText = "comment text"
    /// A story's two rows, taken together.
    case titleAndSubtext = "story pair"
    case commentForm = "comment form"
    case loginForm = "login form"

    // The synthesised ones would compare and hash the raw texts, for every row of a page.
    static func == (left: Region, right: Region) -> Bool { left.number == right.number }

    func hash(into hasher: inout Hasher) { hasher.combine(number) }

    private var number: UInt8 { unsafeBitCast(self, to: UInt8.self) }
}

/// A set of like rows, or a part of the page, whose hooks are compared only with their own kind.
///
/// A part that only some rows have (a vote link, a site label) is a scope of its own. So its absence is content, while
/// a change inside it is still seen.
struct Scope: Hashable, Comparable, Sendable {
    let name: String
    /// Layout and links are worth a note, never an error.
    let isCosmetic: Bool

    init(name: String) {
        self.name = name
        isCosmetic = name.utf8.starts(with: "layout of ".utf8) || name.utf8.starts(with: "links of ".utf8)
    }

    static let storyRow = Self(name: "story row")
    static let jobRow = Self(name: "job row")
    static let treeComment = Self(name: "tree comment")
    static let flatComment = Self(name: "flat comment")
    static let storyHeader = Self(name: "story header")
    static let jobHeader = Self(name: "job header")
    static let commentHeader = Self(name: "comment header")
    static let profile = Self(name: "user profile")
    static let voteLink = Self(name: "vote link")
    static let siteLabel = Self(name: "site label")
    static let storyText = Self(name: "story text")
    static let storyList = Self(name: "story list")
    static let commentList = Self(name: "comment list")
    static let commentTree = Self(name: "comment tree")
    static let itemTable = Self(name: "item table")
    static let frame = Self(name: "page frame")
    static let header = Self(name: "page header")
    static let footer = Self(name: "page footer")

    var layout: Self { Self(name: "layout of \(name)") }

    func links(on route: String? = nil) -> Self { Self(name: "links of \(name)\(route.map { " on \($0)" } ?? "")") }

    static func < (left: Self, right: Self) -> Bool { left.name < right.name }
}

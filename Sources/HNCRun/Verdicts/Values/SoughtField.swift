import HNCBytes
import HNMarkup
import HNModel
import HNParser

/// A kind of value that is sought in a program's output.
struct SoughtField: Hashable, Sendable {
    /// How a value is known again.
    enum Form: Sendable {
        /// By as few of its first words as no other row has, since a program may cut it.
        case opening
        /// By all its words.
        case name
        case id
        /// A number that any count or clock may show by chance, so that only most rows together are evidence.
        case number
    }

    let kind: Item.Kind
    /// As `parse` calls it.
    let name: String
    /// What a message calls several.
    let noun: String
    let form: Form
    /// The ways in which a program may write it.
    let spellings: @Sendable (Item) -> [String?]

    static let title = story("title", "titles", .opening) { story in [story.title] }
    static let site = story("site", "sites", .name) { story in [story.site] }
    static let author = story("author", "authors", .name) { story in [story.author] }
    static let score = story("score", "scores", .number) { story in [story.score.map(String.init)] }
    static let commentCount = story("commentCount", "comment counts", .number) { story in
        [story.commentCount == 0 ? nil : story.commentCount.map(String.init)]
    }
    static let age = story("age", "ages", .number) { story in [spelling(ofAge: story.age)] }
    /// No field of its own: it shows that an age was taken for a score or a count.
    static let ageNumber = story("ageNumber", "ages", .number) { story in [story.age?.words.first] }
    static let commentText = comment("text", "comments' texts", .opening) { comment in [comment.text?.plain] }

    static let all = [
        title, story("url", "links", .opening) { story in [story.site == nil ? nil : story.url.map(path(of:))] }, site,
        author,
        score, commentCount, story("time", "times", .number) { story in spellings(ofTime: story.time) }, age,
        story("id", "ids", .id) { story in [String(story.id)] },
        story("text", "stories' texts", .opening) { story in [story.text?.plain] },
        commentText,
        comment("laterParagraphs", "comments' later paragraphs", .opening) { comment in
            [comment.text?.plain.split(separator: "\n").dropFirst().last.map(String.init)]
        },
        comment("author", "comments' authors", .name) { comment in [comment.author] },
        comment("time", "comments' times", .number) { comment in spellings(ofTime: comment.time) },
        comment("age", "comments' ages", .number) { comment in [spelling(ofAge: comment.age)] },
        comment("id", "comments' ids", .id) { comment in [String(comment.id)] },
        user("karma", "karma", .number) { user in [user.karma.map(String.init)] },
        user("created", "profiles' dates", .name) { user in spellings(ofDate: user.created) },
        user("about", "profiles' texts", .opening) { user in [user.about?.plain] },
    ]

    /// What the other values of a row stand beside.
    var isAnchor: Bool { self == .title || self == .commentText }

    static func == (left: Self, right: Self) -> Bool { left.kind == right.kind && left.name == right.name }

    func hash(into hasher: inout Hasher) { hasher.combine(name) }

    /// Unix time, in seconds or milliseconds, or the time of day on a clock of 24 or of 12 hours.
    private static func spellings(ofTime time: Int?) -> [String?] {
        guard let time else { return [] }
        let (hour, minute) = (time / 3600 % 24, time / 60 % 60)
        return ["\(time)", "\(time)000", "\(hour):\(minute)", "\((hour + 11) % 12 + 1):\(minute)"]
    }

    private static func spellings(ofDate time: Int?) -> [String?] {
        guard let time else { return [] }
        return ["\(time)", CivilTime.day(time), PageWriter.spelledOut(CivilTime.day(time))]
    }

    private static func spelling(ofAge age: String?) -> String? { age?.words.prefix(2).joined(separator: " ") }

    /// The host is the site's evidence, not the link's.
    private static func path(of url: String) -> String { url.split(separator: "/").dropFirst(2).joined(separator: "/") }

    private static func story(
        _ name: String, _ noun: String, _ form: Form, _ read: @escaping @Sendable (Story) -> [String?]
    ) -> Self {
        Self(kind: .story, name: name, noun: noun, form: form) { item in item.story.map(read) ?? [] }
    }

    private static func comment(
        _ name: String, _ noun: String, _ form: Form, _ read: @escaping @Sendable (Comment) -> [String?]
    ) -> Self {
        Self(kind: .comment, name: name, noun: noun, form: form) { item in item.comment.map(read) ?? [] }
    }

    private static func user(
        _ name: String, _ noun: String, _ form: Form, _ read: @escaping @Sendable (User) -> [String?]
    ) -> Self {
        Self(kind: .user, name: name, noun: noun, form: form) { item in item.user.map(read) ?? [] }
    }
}

/// One value of one row.
struct Cell: Hashable, Sendable {
    /// An item's id, or a user's name.
    let row: String
    let field: SoughtField
}

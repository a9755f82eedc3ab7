import HNModel
import HNParser
import HTMLDocument

/// A field that selectors can read. The names are those of `parse`.
enum Field: String, Sendable {
    case id, rank, title, url, site, score, author, time, age, commentCount, text, depth, parent, name, karma, created,
        about

    static func of(_ kind: Scraper.Section.Kind) -> [Field] {
        switch kind {
        case .stories: [.id, .rank, .title, .url, .site, .score, .author, .time, .age, .commentCount]
        case .comments: [.id, .depth, .parent, .author, .time, .age, .text]
        case .user: [.name, .karma, .created, .about]
        }
    }
}

/// A value of the reference reading, which compares itself with a scraper's as a user would.
enum Value: CustomStringConvertible {
    case number(Int)
    case time(Int)
    case link(String)
    case text(String)
    case rich(RichText)

    var description: String {
        switch self {
        case .number(let value), .time(let value): "\(value)"
        case .link(let text), .text(let text): "\"\(text.clipped(to: 100))\""
        case .rich(let text): "\"\(text.plain.clipped(to: 100))\""
        }
    }

    func matches(_ read: String) -> Bool {
        switch self {
        case .number(let value): Self.numbers(in: read).first == value
        case .time(let value): read.withBytes(Labels.time) == value
        case .link(let url): Self.isSame(read.withBytes { Link($0).resolved }, url)
        case .text(let text): Self.isSame(read, text)
        case .rich(let text): Self.isSame(read, text.plain) || Self.isSame(read, text.shown)
        }
    }

    /// The whole numbers in a text, in order.
    static func numbers(in text: String) -> [Int] {
        text.split { !($0.isASCII && $0.isNumber) && $0 != "," && $0 != "-" }
            .compactMap { Int($0.filter { $0 != "," }) }
    }

    /// Equal but for whitespace. Looking up a scalar's properties is slow, so ASCII does without.
    private static func isSame(_ first: String, _ second: String) -> Bool {
        func isInk(_ scalar: Unicode.Scalar) -> Bool {
            scalar.isASCII ? !UInt8(ascii: scalar).isSpace : !scalar.properties.isWhitespace
        }
        return first.unicodeScalars.lazy.filter(isInk).elementsEqual(second.unicodeScalars.lazy.filter(isInk))
    }
}

/// One row of the reference reading.
struct Item {
    enum Model {
        case story(Story)
        case comment(Comment)
        case user(User)
    }

    let row: Row
    let model: Model

    var id: Int {
        switch model {
        case .story(let story): story.id
        case .comment(let comment): comment.id
        case .user: 0
        }
    }

    func value(of field: Field) -> Value? {
        switch (model, field) {
        case (_, .id): .number(id)
        case (.story(let story), .rank): story.rank.map(Value.number)
        case (.story(let story), .title): story.title.map(Value.text)
        case (.story(let story), .url): story.url.map(Value.link)
        case (.story(let story), .site): story.site.map(Value.text)
        case (.story(let story), .score): story.score.map(Value.number)
        case (.story(let story), .author): story.author.map(Value.text)
        case (.story(let story), .time): story.time.map(Value.time)
        case (.story(let story), .age): story.age.map(Value.text)
        case (.story(let story), .commentCount): story.commentCount.map(Value.number)
        case (.comment(let comment), .depth): row.kind == .treeComment ? .number(comment.depth) : nil
        case (.comment(let comment), .parent): comment.parent.map(Value.number)
        case (.comment(let comment), .author): comment.author.map(Value.text)
        case (.comment(let comment), .time): comment.time.map(Value.time)
        case (.comment(let comment), .age): comment.age.map(Value.text)
        case (.comment(let comment), .text): comment.text.map(Value.rich)
        case (.user(let user), .name): .text(user.name)
        case (.user(let user), .karma): user.karma.map(Value.number)
        case (.user(let user), .created): user.created.map(Value.time)
        case (.user(let user), .about): user.about.map(Value.rich)
        default: nil
        }
    }
}

/// A comment, or the placeholder that keeps a removed comment's replies in place.
public struct Comment: Sendable, Equatable, Identifiable {
    public let id: Int
    public package(set) var depth = 0
    public package(set) var isCollapsed = false
    public package(set) var isByNewUser = false
    public package(set) var status = Status()
    /// The comment above this one in this page's tree.
    public package(set) var parent: Int?
    /// The item that the row's own "parent" link names, which may be on another page.
    public package(set) var parentLink: Int?
    /// The story that the row names after "on:".
    public package(set) var storyID: Int?
    public package(set) var author: String?
    /// Unix seconds. Pages from before June 2021 carry none.
    public package(set) var time: Int?
    /// The label, such as "3 hours ago".
    public package(set) var age: String?
    /// Absent when HN has removed the text.
    public package(set) var text: RichText?
    /// From 0 (black) to 9 (palest).
    public package(set) var fade: Int?
    public package(set) var vote: Vote?

    /// For a parser of your own that is checked against ours. Leave out what it does not read.
    public init(
        id: Int, depth: Int = 0, parent: Int? = nil, parentLink: Int? = nil, storyID: Int? = nil, author: String? = nil,
        time: Int? = nil, age: String? = nil, text: RichText? = nil, fade: Int? = nil, vote: Vote? = nil,
        status: Status = Status(), isCollapsed: Bool = false, isByNewUser: Bool = false
    ) {
        self.id = id
        self.depth = depth
        self.parent = parent
        self.parentLink = parentLink
        self.storyID = storyID
        self.author = author
        self.time = time
        self.age = age
        self.text = text
        self.fade = fade
        self.vote = vote
        self.status = status
        self.isCollapsed = isCollapsed
        self.isByNewUser = isByNewUser
    }

    /// True for a placeholder, which shows "[deleted]", "[flagged]" or "[dead]" in place of text.
    public var isRemoved: Bool { text == nil && status != Status() }
}

extension Comment: Encodable {
    public func encode(to encoder: any Encoder) throws {
        try status.encode(to: encoder)
        var json = encoder.container(keyedBy: Key.self)
        try json.encode(id, forKey: "id")
        try json.encode(depth, forKey: "depth")
        try json.encode(parent, forKey: "parent")
        try json.encode(parentLink, forKey: "parentLink")
        try json.encode(storyID, forKey: "storyID")
        try json.encode(author, forKey: "author")
        try json.encode(time, forKey: "time")
        try json.encode(age, forKey: "age")
        try json.encode(text: text)
        try json.encode(fade, forKey: "fade")
        try json.encode(vote, forKey: "vote")
        try json.encode(isCollapsed, forKey: "isCollapsed")
        try json.encode(isByNewUser, forKey: "isByNewUser")
    }
}

extension Comment: Decodable {
    public init(from decoder: any Decoder) throws {
        let json = try decoder.container(keyedBy: Key.self)
        self.init(id: try json.decode(Int.self, forKey: "id"))
        status = try Status(from: decoder)
        depth = try json.optional("depth") ?? 0
        parent = try json.optional("parent")
        parentLink = try json.optional("parentLink")
        storyID = try json.optional("storyID")
        author = try json.optional("author")
        time = try json.optional("time")
        age = try json.optional("age")
        text = try json.richText(plain: "text", blocks: "richText")
        fade = try json.optional("fade")
        vote = try json.optional("vote")
        isCollapsed = try json.optional("isCollapsed") ?? false
        isByNewUser = try json.optional("isByNewUser") ?? false
    }
}

/// The text colours that HN names in a class such as `c5A`, by fade level.
package let fadeShades = [0x00, 0x5A, 0x73, 0x82, 0x88, 0x9C, 0xAE, 0xBE, 0xCE, 0xDD]

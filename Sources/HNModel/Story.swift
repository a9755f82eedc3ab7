/// A story, job or poll.
public struct Story: Sendable, Equatable, Identifiable {
    public let id: Int
    public package(set) var rank: Int?
    /// Absent only when HN has removed the story.
    public package(set) var title: String?
    /// The target as written; a relative one is resolved against HN.
    public package(set) var url: String?
    public package(set) var site: String?
    public package(set) var score: Int?
    public package(set) var author: String?
    /// Unix seconds. Pages from before June 2021 carry none.
    public package(set) var time: Int?
    /// The label, such as "3 hours ago". HN resets it on a re-upped story, so it can disagree with `time`.
    public package(set) var age: String?
    public package(set) var commentCount: Int?
    /// The text below the title, on the story's own page.
    public package(set) var text: RichText?
    public package(set) var vote: Vote?
    public package(set) var status = Status()
    public package(set) var isJob = false
    public package(set) var isByNewUser = false

    /// For a parser of your own that is checked against ours. Leave out what it does not read.
    public init(
        id: Int, rank: Int? = nil, title: String? = nil, url: String? = nil, site: String? = nil, score: Int? = nil,
        author: String? = nil, time: Int? = nil, age: String? = nil, commentCount: Int? = nil, text: RichText? = nil,
        vote: Vote? = nil, status: Status = Status(), isJob: Bool = false, isByNewUser: Bool = false
    ) {
        self.id = id
        self.rank = rank
        self.title = title
        self.url = url
        self.site = site
        self.score = score
        self.author = author
        self.time = time
        self.age = age
        self.commentCount = commentCount
        self.text = text
        self.vote = vote
        self.status = status
        self.isJob = isJob
        self.isByNewUser = isByNewUser
    }
}

extension Story: Encodable {
    public func encode(to encoder: any Encoder) throws {
        try status.encode(to: encoder)
        var json = encoder.container(keyedBy: Key.self)
        try json.encode(id, forKey: "id")
        try json.encode(rank, forKey: "rank")
        try json.encode(title, forKey: "title")
        try json.encode(url, forKey: "url")
        try json.encode(site, forKey: "site")
        try json.encode(score, forKey: "score")
        try json.encode(author, forKey: "author")
        try json.encode(time, forKey: "time")
        try json.encode(age, forKey: "age")
        try json.encode(commentCount, forKey: "commentCount")
        try json.encode(text: text)
        try json.encode(vote, forKey: "vote")
        try json.encode(isJob, forKey: "isJob")
        try json.encode(isByNewUser, forKey: "isByNewUser")
    }
}

extension Story: Decodable {
    public init(from decoder: any Decoder) throws {
        let json = try decoder.container(keyedBy: Key.self)
        self.init(id: try json.decode(Int.self, forKey: "id"))
        status = try Status(from: decoder)
        rank = try json.optional("rank")
        title = try json.optional("title")
        url = try json.optional("url")
        site = try json.optional("site")
        score = try json.optional("score")
        author = try json.optional("author")
        time = try json.optional("time")
        age = try json.optional("age")
        commentCount = try json.optional("commentCount")
        text = try json.richText(plain: "text", blocks: "richText")
        vote = try json.optional("vote")
        isJob = try json.optional("isJob") ?? false
        isByNewUser = try json.optional("isByNewUser") ?? false
    }
}

public struct User: Sendable, Equatable {
    public let name: String
    public package(set) var karma: Int?
    /// Unix seconds.
    public package(set) var created: Int?
    public package(set) var about: RichText?
    public package(set) var isNew = false

    /// For a parser of your own that is checked against ours. Leave out what it does not read.
    public init(name: String, karma: Int? = nil, created: Int? = nil, about: RichText? = nil, isNew: Bool = false) {
        self.name = name
        self.karma = karma
        self.created = created
        self.about = about
        self.isNew = isNew
    }
}

extension User: Encodable {
    public func encode(to encoder: any Encoder) throws {
        var json = encoder.container(keyedBy: Key.self)
        try json.encode(name, forKey: "name")
        try json.encode(karma, forKey: "karma")
        try json.encode(created, forKey: "created")
        try json.encode(about?.plain, forKey: "about")
        try json.encode(about?.blocks, forKey: "richAbout")
        try json.encode(isNew, forKey: "isNew")
    }
}

extension User: Decodable {
    public init(from decoder: any Decoder) throws {
        let json = try decoder.container(keyedBy: Key.self)
        self.init(name: try json.decode(String.self, forKey: "name"))
        karma = try json.optional("karma")
        created = try json.optional("created")
        about = try json.richText(plain: "about", blocks: "richAbout")
        isNew = try json.optional("isNew") ?? false
    }
}

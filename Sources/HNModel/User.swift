public struct User: Sendable, Equatable {
    public let name: String
    public package(set) var karma: Int?
    /// Unix seconds.
    public package(set) var created: Int?
    public package(set) var about: RichText?
    public package(set) var isNew = false

    package init(name: String) { self.name = name }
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

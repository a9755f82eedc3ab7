public struct PollOption: Sendable, Equatable, Identifiable, Decodable {
    public let id: Int
    public package(set) var text: String
    public package(set) var score: Int?
    public package(set) var vote: Vote?

    public init(id: Int, text: String, score: Int? = nil, vote: Vote? = nil) {
        self.id = id
        self.text = text
        self.score = score
        self.vote = vote
    }
}

extension PollOption: Encodable {
    public func encode(to encoder: any Encoder) throws {
        var json = encoder.container(keyedBy: Key.self)
        try json.encode(id, forKey: "id")
        try json.encode(text, forKey: "text")
        try json.encode(score, forKey: "score")
        try json.encode(vote, forKey: "vote")
    }
}

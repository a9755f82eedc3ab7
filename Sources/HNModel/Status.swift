/// The marks that HN shows in square brackets.
public struct Status: Sendable, Equatable, Encodable {
    public package(set) var isFlagged = false
    public package(set) var isDead = false
    public package(set) var isDeleted = false
    public package(set) var isDupe = false

    public init(isFlagged: Bool = false, isDead: Bool = false, isDeleted: Bool = false, isDupe: Bool = false) {
        self.isFlagged = isFlagged
        self.isDead = isDead
        self.isDeleted = isDeleted
        self.isDupe = isDupe
    }

    /// The marks as HN writes them.
    package var labels: [String] {
        [(isDupe, "[dupe]"), (isFlagged, "[flagged]"), (isDead, "[dead]"), (isDeleted, "[deleted]")]
            .filter(\.0).map(\.1)
    }
}

extension Status: Decodable {
    public init(from decoder: any Decoder) throws {
        let json = try decoder.container(keyedBy: Key.self)
        self.init()
        isFlagged = try json.optional("isFlagged") ?? false
        isDead = try json.optional("isDead") ?? false
        isDeleted = try json.optional("isDeleted") ?? false
        isDupe = try json.optional("isDupe") ?? false
    }
}

/// A row or a value that could not be read.
public struct Problem: Sendable, Equatable, Codable {
    /// The item's id, if that much could be read.
    public let id: Int?
    public let field: String
    public let message: String

    public init(id: Int?, field: String, message: String) {
        self.id = id
        self.field = field
        self.message = message
    }
}

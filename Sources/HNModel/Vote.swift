/// An item's vote links. On a signed-in page they hold the reader's `auth` token.
public struct Vote: Sendable, Equatable, Codable {
    public enum State: String, Sendable, Codable {
        case notVoted, upvoted, downvoted
        /// The reader has voted, and the page no longer says which way.
        case voted
    }

    public package(set) var state: State
    public package(set) var up: String?
    public package(set) var down: String?
    public package(set) var undo: String?

    public init(state: State = .notVoted, up: String? = nil, down: String? = nil, undo: String? = nil) {
        self.state = state
        self.up = up
        self.down = down
        self.undo = undo
    }
}

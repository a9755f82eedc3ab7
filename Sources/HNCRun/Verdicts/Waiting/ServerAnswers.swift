/// All that one start of a server has answered.
struct ServerAnswers: Sendable {
    /// In the order in which they were first asked.
    let pages: [OwnPage]
    /// True if the user has named them, and false if they are our guesses.
    let areNamed: Bool
    let haveValues: Bool

    /// Each content once, since a server may give the same for any path.
    var distinctPages: [OwnPage] {
        var seen: Set<[UInt8]> = []
        return pages.filter { $0.failure == nil && !$0.body.contains(0) && seen.insert($0.body).inserted }
    }

    /// A guess may lack a parameter. So its error counts only if it came while the server read HN, and no page has our
    /// values. Any other error that a change of the markup has brought shows as lost values.
    var crash: String? {
        if areNamed { return pages.lazy.compactMap(\.failure).first }
        guard !haveValues else { return nil }
        return pages.first { $0.isServerError && ($0.hasFetched || $0.question.path == "/") }?.failure
    }

    var serverErrors: [String] { pages.filter(\.isServerError).compactMap(\.failure) }
}

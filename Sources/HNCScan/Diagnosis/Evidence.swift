/// How sure it is that a file is about Hacker News. An error takes more than a warning, and an edit more still.
struct Evidence: Sendable {
    private static let forError = 2
    private static let forEdit = 3

    private(set) var points: Int

    /// - Parameter selectors: Those of the file that have matched HN's markup.
    init(of file: ReadFile, selectors: [SelectorUse], names: MarkupNames) {
        let words = Set(selectors.flatMap(\.literal.text.words).filter(names.isDistinctive))
        // One of HN's own names is proof. One that other sites have too, such as `itemlist`, is a hint.
        points = words.map { names.isOwn($0) ? Self.forEdit : 1 }.reduce(
            file.namesSite ? Self.forError : 0, +)
    }

    var allowsError: Bool { points >= Self.forError }
    var allowsEdit: Bool { points >= Self.forEdit }

    /// A hint counts for more in a project that is about HN.
    mutating func add(_ project: ProjectFacts) { if points > 0 { points += project.points } }
}

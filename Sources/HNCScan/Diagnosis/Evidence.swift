/// How sure it is that a file is about Hacker News, in points. An error takes more than a warning, and an edit more
/// still.
struct Evidence: Sendable {
    /// For each name in a selector that only HN has, such as `athing`.
    private static let pointsForOwnName = 3
    /// For each name that a few other sites have too, such as `itemlist`.
    private static let pointsForSharedName = 1
    /// If the file or its path names Hacker News.
    private static let pointsForNamingSite = 2
    /// If the project says that it is about HN, and the file has some points already.
    private static let pointsForProject = 1
    /// In place of those, if the project's other files confirm it.
    private static let pointsForConfirmedProject = 2

    private static let neededForError = 2
    private static let neededForEdit = 3

    private var points: Int

    /// - Parameter selectors: Those of the file that have matched HN's markup.
    init(of file: ReadFile, selectors: [SelectorUse], names: MarkupNames) {
        let words = Set(selectors.flatMap(\.literal.text.words).filter(names.isDistinctive))
        points = words.map { names.isOwn($0) ? Self.pointsForOwnName : Self.pointsForSharedName }.reduce(0, +)
        if file.namesSite { points += Self.pointsForNamingSite }
    }

    var allowsError: Bool { points >= Self.neededForError }
    var allowsEdit: Bool { points >= Self.neededForEdit }

    /// One point is enough if some file of the project is about HN.
    func allowsWarning(in project: ProjectFacts) -> Bool { allowsError || (points > 0 && project.hasFileAboutSite) }

    mutating func add(_ project: ProjectFacts) {
        guard points > 0, project.isAboutSite else { return }
        points += project.isConfirmed ? Self.pointsForConfirmedProject : Self.pointsForProject
    }
}

import HNCSupport

/// What the other files of a scan tell about any one of them.
struct ProjectFacts: Sendable {
    private static let descriptions = ["manifest.json", "package.json"]
    private static let headingLength = 500

    /// So many files that are sure to be about HN confirm what a project says of itself.
    private static let filesToConfirm = 3

    /// True if the project as a whole says that it is about HN.
    let isAboutSite: Bool
    /// True if enough of its files are sure to be.
    let isConfirmed: Bool
    /// True if some file is, so that a hint in another is worth a warning.
    let hasFileAboutSite: Bool

    /// - Parameter evidence: That of each file that seeks something.
    init(of files: [ReadFile], under paths: [String], evidence: [Evidence], names: MarkupNames, isDeclared: Bool) {
        let isDescribed = files.contains { file in
            file.namesSite && Self.descriptions.contains(Paths.name(of: file.entry.path))
        }
        let isNamed = paths.filter(Files.isFolder).contains { folder in
            let headings = Project.readmes.compactMap { try? Files.read(Paths.join(folder, $0)) }
            let texts = headings.map { Array($0.prefix(Self.headingLength)) }
            return (texts + [Array(Paths.name(of: Paths.absolute(folder)).utf8)]).contains(where: names.namesSite)
        }
        isAboutSite = isDeclared || isDescribed || isNamed
        isConfirmed = evidence.count(where: \.allowsEdit) >= Self.filesToConfirm
        hasFileAboutSite = evidence.contains(where: \.allowsError) || files.contains(where: \.namesSite)
    }
}

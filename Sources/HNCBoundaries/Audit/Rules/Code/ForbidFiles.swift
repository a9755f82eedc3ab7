import HNCSupport

/// `forbid-files`: the tree holds no file with such a name, such as a storyboard.
struct ForbidFiles: RuleKind {
    static let keys = ["named"]

    let fileNames: [Glob]

    init(_ settings: Settings, names: ConfigNames) throws {
        let written = try settings.required("named", settings.filledStrings)
        guard !written.contains(where: { $0.contains("/") }) else {
            throw settings.error("give names such as *.storyboard; folders go in \"from\"", key: "named")
        }
        fileNames = written.map(Glob.init(name:))
    }

    func judge(_ scope: RuleScope) -> RuleOutcome {
        let from = scope.from.selection
        let folders = Set(scope.files.map { scope.project.files[$0].source.folder })
        let found = scope.project.tree.listing.sought.filter { path in
            let isCovered =
                from.isEverything || from.matches(path: path)
                || Paths.upwards(from: path).contains(where: folders.contains)
            return isCovered && !scope.excepts(path: path)
                && fileNames.contains { $0.matches(name: Paths.name(of: path)) }
        }
        return RuleOutcome(
            violations: found.map { path in
                Violation(
                    path: path, position: SourcePosition(), message: "such a file is forbidden",
                    subject: Paths.name(of: path))
            })
    }
}

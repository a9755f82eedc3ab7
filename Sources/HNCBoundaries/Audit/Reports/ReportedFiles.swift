import HNCSupport

/// The files that a report is about. The whole tree is read all the same, since a rule compares files with others.
struct ReportedFiles {
    /// Relative to the root. None for the whole tree.
    private var paths: Set<String> = []
    /// The given paths that hold no Swift file that is checked.
    private(set) var unchecked: [String] = []

    init(_ given: [String], in tree: SourceTree) throws {
        for path in given {
            let found = [path, Paths.join(tree.root, path)].first(where: Files.exists)
            guard let found else { throw InputError(file: path, "there is no such file or folder") }
            let inside = Paths.relative(found, to: tree.root)
            if tree.holds(inside) || !tree.files(in: inside).isEmpty {
                paths.insert(inside)
            } else {
                unchecked.append(path)
            }
        }
        guard given.isEmpty || !paths.isEmpty else {
            throw InputError("nothing to check: no Swift file of the tree is among \(listed(given))")
        }
    }

    var isWhole: Bool { paths.isEmpty }

    func holds(_ path: String) -> Bool { isWhole || Paths.upwards(from: path).contains(where: paths.contains) }

    func holds(_ violation: Violation) -> Bool {
        holds(violation.path) || violation.otherSteps.contains { holds($0.path) }
    }
}

import HNCSupport

/// The ways in which one file comes to depend on something, shared by the rules that judge dependencies.
struct Dependencies: Sendable {
    enum Way: String, CaseIterable { case imports, types }

    /// What one rule has against a dependency.
    struct DependencyTests {
        /// The end of each message, such as "which is forbidden".
        let verdict: String
        /// The same for files of one layer that the tests below treat alike.
        var side: (FileID) -> String = { _ in "" }
        /// Whether a file may not import a module.
        let toImport: (FileID, Project.Edge) -> Bool
        /// Whether a file may not name the types of another in its module.
        let toFile: (FileID, FileID) -> Bool
        /// Decides in place of `toFile` where the rule names groups of types, if it gives an answer.
        var toType: ((CodeLocation, TypeID) -> Bool?)?
    }

    struct Side: Hashable {
        var namespace: Project.Namespace?
        let layer: LayerID?
        let name: String
    }

    static let keys = ["via", "indirect", "named", "creating"]

    private let ways: [Way]
    private let isIndirect: Bool
    private let names: [Glob]?
    private let isCreationOnly: Bool

    init(_ settings: Settings) throws {
        _ = try settings.filledStrings("via")
        ways = try settings.choices("via") ?? Way.allCases
        isIndirect = try settings.bool("indirect") ?? false
        names = try settings.strings("named")?.map(Glob.init(name:))
        isCreationOnly = try settings.bool("creating") ?? false
    }

    var readsOnlyTypes: Bool { ways == [.types] }

    var followsImports: Bool { ways.contains(.imports) }

    /// One violation for each import, and for each file's first use of a type or of an extension's member.
    func outcome(in scope: RuleScope, _ tests: DependencyTests) throws -> RuleOutcome {
        var outcome = RuleOutcome()
        if followsImports {
            var search = ImportSearch(scope: scope, tests: tests, isIndirect: isIndirect)
            outcome.violations += scope.files.flatMap { search.violations(in: $0) }
        }
        guard ways.contains(.types), case let files = filesWorthReading(in: scope, tests), !files.isEmpty else {
            return outcome
        }
        let index = try scope.project.types()
        for file in files {
            var rejected = rejectedTypes(in: file, scope, index, tests)
            // `named` and `creating` ask about types alone.
            if names == nil, !isCreationOnly {
                let uses = index.usesBesideReferences(in: file) { tests.toFile(file, $0) }
                rejected += uses.certain.filter { scope.covers($0.place) }
                outcome.ambiguous += uses.ambiguous.filter { scope.covers($0.place) }
            }
            outcome.violations += rejected.map { violation($0, scope, index, verdict: tests.verdict) }
        }
        return outcome
    }

    /// Most modules lie in one layer, and their types need not be read.
    private func filesWorthReading(in scope: RuleScope, _ tests: DependencyTests) -> [FileID] {
        guard tests.toType == nil else { return scope.files }
        let project = scope.project
        var isWorthReading: [Side: Bool] = [:]
        return scope.files.filter { file in
            let namespace = project.namespaces[file]
            let side = Side(namespace: namespace, layer: project.fileLayers[file], name: tests.side(file))
            if let known = isWorthReading[side] { return known }
            let isWorth = project.neighbours[namespace, default: []].contains { other in tests.toFile(file, other)
            }
            isWorthReading[side] = isWorth
            return isWorth
        }
    }

    private func rejectedTypes(in file: FileID, _ scope: RuleScope, _ index: TypeIndex, _ tests: DependencyTests)
        -> [Use]
    {
        let project = scope.project
        var rejected: [Use] = []
        var isPathReported = false
        for reference in index.references(in: file) where reference.mention.isCreation || !isCreationOnly {
            // Of `Notes.UI.Page`, only the first part that is out of bounds is reported.
            if !reference.mention.isMember || isCreationOnly { isPathReported = false }
            let type = index.types[reference.type]
            let place = CodeLocation(file: file, declaration: reference.mention.declaration)
            let isRejected =
                tests.toType?(place, reference.type)
                ?? (project.namespaces[type.file] == project.namespaces[file] && tests.toFile(file, type.file))
            guard isRejected, !isPathReported, scope.covers(place),
                names.map({ TypeTest.Demand.name($0).isMet(by: reference.type, in: index) }) ?? true
            else { continue }
            isPathReported = true
            rejected.append(index.use(reference, in: file))
        }
        return rejected
    }

    private func violation(_ use: Use, _ scope: RuleScope, _ index: TypeIndex, verdict: String) -> Violation {
        let project = scope.project
        let file = use.place.file
        let owners = index.owners(of: use.place)
        let owner = owners.last(where: scope.from.isInGroup) ?? owners.first
        let ownName = owner.map { index.types[$0].qualifiedName } ?? Paths.stem(of: project.files[file].path)
        let user = project.described(ownName, in: project.fileLayers[file])
        let home = project.described(project.files[use.declaringFile].path, in: project.fileLayers[use.declaringFile])
        return scope.violation(
            use, "\(user) \(isCreationOnly ? "creates" : use.verb) \(use.name) from \(home), \(verdict)")
    }
}

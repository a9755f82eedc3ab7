import HNCSupport

/// Which file declares each type of a module. A module is read for this only when a rule asks about it.
final class TypeIndex {
    struct Reference {
        let name: String
        let mention: TypeFacts.Mention
        let declaringFile: FileID
    }

    private let project: Project
    private var references: [FileID: [Reference]] = [:]
    private lazy var members = Dictionary(
        grouping: project.tree.files.indices.filter { !project.tree.files[$0].isManifest }, by: project.namespace(of:))

    init(_ project: Project) { self.project = project }

    /// The files whose types `file` can name without an import.
    func neighbours(of file: FileID) -> [FileID] { members[project.namespace(of: file)] ?? [] }

    /// The types of other files that `file` names. A name that could mean two things is left out.
    func references(in file: FileID) throws -> [Reference] {
        if let known = references[file] { return known }
        let files = neighbours(of: file)
        let paths = files.map { Files.join(project.tree.root, project.tree.files[$0].path) }
        let facts = try Parallel.map(paths) { SwiftTokens.of(try SourceTree.read($0), TypeFacts.init) }
        var declarers: [String: [FileID]] = [:]
        var nested: Set<String> = []
        for (file, fact) in zip(files, facts) where !project.isTest(file) {
            for name in fact.declared { declarers[name, default: []].append(file) }
            nested.formUnion(fact.nested)
        }
        for (file, fact) in zip(files, facts) {
            references[file] = fact.mentions.compactMap { name, mention in
                guard let declarer = declarers[name], declarer.count == 1, !nested.contains(name),
                    !fact.nested.contains(name),
                    !fact.local.contains(name), !fact.declared.contains(name)
                else { return nil }
                return Reference(name: name, mention: mention, declaringFile: declarer[0])
            }
        }
        return references[file] ?? []
    }
}

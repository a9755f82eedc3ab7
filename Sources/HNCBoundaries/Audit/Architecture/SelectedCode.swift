import HNCSupport

/// What a selection holds in one project.
struct SelectedCode {
    let selection: Selection
    /// The names that stand for no file or type of the tree.
    private(set) var unmatched: [String] = []
    private let project: Project
    private var files: PerFile<Bool>
    /// Nil if it names no group of types.
    private var types: PerType<Bool>?
    private var index: TypeIndex?

    init(_ selection: Selection, in project: Project) throws {
        self.selection = selection
        self.project = project
        files = project.files.each { _ in false }
        for (name, entry) in zip(selection.names, selection.entries) where try !add(entry) { unmatched.append(name) }
    }

    var namesTypes: Bool { types != nil }

    func contains(_ file: FileID) -> Bool { files[file] }

    func contains(_ type: TypeID, in file: FileID) -> Bool { files[file] || isInGroup(type) }

    func isInGroup(_ type: TypeID) -> Bool { types?[type] ?? false }

    func contains(_ place: CodeLocation) -> Bool {
        files[place.file] || index?.owners(of: place).contains(where: isInGroup) ?? false
    }

    /// True if it holds the file, or a type that the file declares or extends.
    func touches(_ file: FileID) -> Bool {
        files[file] || index?.declared[file].contains { $0.map(isInGroup) ?? false } ?? false
    }

    func contains(imported edge: Project.Edge) -> Bool {
        selection.entries.contains { entry in
            switch entry {
            case .everything: true
            case .layer(let layer): project.layer(of: edge) == layer
            case .modules(let glob):
                glob.matches(name: edge.statement.module)
                    || edge.target.map { glob.matches(name: project.modules[$0].name) } ?? false
            case .files(let glob):
                edge.target.map { glob.matches(Glob.parts(of: project.modules[$0].folder + "/_")) }
                    ?? false
            case .types: false
            }
        }
    }

    /// Returns false if the entry matches nothing.
    private mutating func add(_ entry: Selection.Entry) throws -> Bool {
        let project = project
        switch entry {
        case .everything: return add { _ in true }
        case .layer(let layer): return add { project.fileLayers[$0] == layer }
        case .files(let glob): return add { glob.matches(project.files[$0].source.parts) }
        case .modules(let glob):
            let named = project.modules.each { glob.matches(name: project.modules[$0].name) }
            if named.contains(true),
                add(where: { file in project.files[file].module.map { named[$0] } ?? false })
            {
                return true
            }
            // A name that is no target's may be a folder's.
            return add { file in project.files[file].guess.map { glob.matches(name: $0.name) } ?? false }
        case .types(let group):
            let index = try project.types()
            guard let members = index.groups[group] else { return false }
            types = types.map { known in known.each { known[$0] || members[$0] } } ?? members
            self.index = index
            return members.indices.contains { members[$0] && !project.isTest(index.types[$0].file) }
        }
    }

    private mutating func add(where isMember: (FileID) -> Bool) -> Bool {
        var isAny = false
        for file in files.indices where isMember(file) {
            files[file] = true
            isAny = true
        }
        return isAny
    }
}

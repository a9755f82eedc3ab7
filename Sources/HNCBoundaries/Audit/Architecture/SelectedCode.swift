import HNCSupport

/// What a selection holds in one project.
struct SelectedCode {
    let selection: Selection
    /// The names that stand for no file or type of the tree.
    private(set) var unmatched: [String] = []
    private let project: Project
    /// For each file that it holds, the place of the first entry that does. A tree may have a rule for each module, so a
    /// selection must cost no more than what it holds.
    private var files: [FileID: Int] = [:]
    /// Nil if it names no group of types.
    private var types: PerType<Bool>?
    private var index: TypeIndex?

    init(_ selection: Selection, in project: Project, mayBeOutside: Bool = true) throws {
        self.selection = selection.resolved(in: project, mayBeOutside: mayBeOutside)
        self.project = project
        for position in selection.names.indices where try !addEntry(at: position) {
            unmatched.append(selection.names[position])
        }
    }

    var namesTypes: Bool { types != nil }

    /// The files that it holds, and those that declare or extend a type that it holds, in order.
    var touchedFiles: [FileID] { namesTypes ? project.files.indices.filter(touches) : files.keys.sorted() }

    func contains(_ file: FileID) -> Bool { files[file] != nil }

    func contains(_ type: TypeID, in file: FileID) -> Bool { contains(file) || isInGroup(type) }

    /// The place of the module or the path that holds a file. Nil for `*`, which is no part of anything.
    func member(holding file: FileID) -> Int? { selection.isEverything ? nil : files[file] }

    func isInGroup(_ type: TypeID) -> Bool { types?[type] ?? false }

    func contains(_ place: CodeLocation) -> Bool {
        contains(place.file) || index?.owners(of: place).contains(where: isInGroup) ?? false
    }

    /// True if it holds the file, or a type that the file declares or extends.
    func touches(_ file: FileID) -> Bool {
        contains(file) || index?.declared[file].contains { $0.map(isInGroup) ?? false } ?? false
    }

    func contains(imported edge: Project.Edge) -> Bool {
        selection.entries.contains { entry in
            switch entry {
            case .everything: true
            case .layer(let layer): project.layer(of: edge) == layer
            case .modules(let glob):
                glob.matches(name: edge.statement.module)
                    || edge.statement.submodules.contains(where: glob.matches(name:))
                    || edge.target.map { glob.matches(name: project.modules[$0].name) } ?? false
            case .files(let glob):
                edge.target.map { glob.matches(Glob.parts(of: project.modules[$0].folder + "/_")) }
                    ?? false
            case .types: false
            }
        }
    }

    /// Returns false if the entry matches nothing.
    private mutating func addEntry(at position: Int) throws -> Bool {
        let project = project
        func add(where isMember: (FileID) -> Bool) -> Bool { add(project.files.indices.filter(isMember)) }
        func add(_ members: [FileID]) -> Bool {
            for file in members where files[file] == nil { files[file] = position }
            return !members.isEmpty
        }
        switch selection.entries[position] {
        case .everything: return add { _ in true }
        case .layer(let layer): return add { project.fileLayers[$0] == layer }
        case .files(let glob): return add { glob.matches(project.files[$0].source.parts) }
        case .modules(let glob):
            let named = project.modules(matching: glob)
            if add(named.flatMap { project.filesByModule[$0] ?? [] }) { return true }
            // A name that is no target's may be a folder's.
            let guessed = project.guessedNames.filter(glob.matches(name:))
            return !guessed.isEmpty
                && add { file in project.files[file].guess.map { guessed.contains($0.name) } ?? false }
        case .types(let group):
            let index = try project.types()
            guard let members = index.groups[group] else { return false }
            types = types.map { known in known.each { known[$0] || members[$0] } } ?? members
            self.index = index
            return members.indices.contains { members[$0] && !project.isTest(index.types[$0].file) }
        }
    }
}

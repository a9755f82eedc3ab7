/// A source file as a member of one module. A file that several targets compile is a member of each.
struct ModuleFile: Sendable {
    /// Its place among the tree's files.
    let index: Int
    let source: SourceTree.File
    let module: ModuleID?
    /// For a file of a project's target, or of none, the module that its folder suggests. Rules may go by that name.
    let guess: Module?

    var path: String { source.path }
}

/// Which modules own each file. The first source that knows a file decides.
struct ModuleMap {
    private struct Key: Hashable {
        let name: String
        let place: String
    }

    private(set) var modules = PerModule<Module>()
    private(set) var files = PerFile<ModuleFile>()
    /// By manifest, the files that it names and that are not there.
    let missing: [String: Set<String>]
    private var ids: [Key: ModuleID] = [:]

    init(_ tree: SourceTree, manifests: [Manifest], configured: [ConfiguredModules.Entry]) {
        let declared = DeclaredTargets(tree, manifests: manifests)
        var conventions = FolderConventions(tree, manifests: manifests)
        // Nothing is guessed of a C file, which may be of another program altogether.
        var certainSources: [any ModuleSource] = [ConfiguredModules(entries: configured), declared]
        var sources = certainSources + [TuistFolders(manifests), conventions]
        missing = declared.missing
        for (index, file) in tree.files.enumerated() where file.role == .source || file.role == .cSource {
            let owners =
                file.isSwift ? Self.owners(of: file, asking: &sources) : Self.owners(of: file, asking: &certainSources)
            guard file.isSwift || !owners.isEmpty else { continue }
            let isGuessable = owners.allSatisfy { $0.origin == .xcode || $0.origin == .tuist }
            let guess = isGuessable ? conventions.guess(for: file) : nil
            if owners.isEmpty { files.append(ModuleFile(index: index, source: file, module: nil, guess: guess)) }
            for owner in owners {
                files.append(ModuleFile(index: index, source: file, module: id(of: owner), guess: guess))
            }
        }
        if configured.isEmpty { for target in declared.xcodeTargets { _ = id(of: target) } }
    }

    private static func owners(of file: SourceTree.File, asking sources: inout [any ModuleSource]) -> [Module] {
        for index in sources.indices {
            if case let modules = sources[index].owners(of: file), !modules.isEmpty { return modules }
        }
        return []
    }

    private mutating func id(of module: Module) -> ModuleID {
        let key = Key(name: module.name, place: module.folder)
        if let known = ids[key] { return known }
        let id = modules.append(module)
        ids[key] = id
        return id
    }
}

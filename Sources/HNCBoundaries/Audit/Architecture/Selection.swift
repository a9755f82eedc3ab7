import HNCSupport

/// The layers and groups of types that a config defines.
struct ConfigNames: Sendable {
    let layers: Layers
    var groups: [String] = []
    /// True if a name that a module and a layer both have means the module.
    var putsModulesFirst = false
}

/// What a rule's `from`, `to` or `except` names.
struct Selection: Sendable {
    enum Entry: Sendable {
        case everything
        case layer(LayerID)
        case modules(Glob)
        /// It holds a `/` or ends in `.swift`.
        case files(Glob)
        case types(String)
    }

    private(set) var names: [String] = []
    private(set) var entries: [Entry] = []
    private var putsModulesFirst = false

    init() {}

    init(_ names: [String], names known: ConfigNames) throws {
        self.names = names
        putsModulesFirst = known.putsModulesFirst
        entries = try names.map { name in
            if name == "*" { return .everything }
            if let layer = known.layers.firstIndex(where: { $0.name == name }) { return .layer(layer) }
            if name.hasPrefix(TypeGroup.prefix) {
                let group = String(name.dropFirst(TypeGroup.prefix.count))
                guard known.groups.contains(group) else {
                    throw InputError(
                        "no entry of \"types\" is named \"\(group)\"\(hint(for: group, among: known.groups))")
                }
                return .types(group)
            }
            return name.contains("/") || name.hasSuffix(".swift")
                ? .files(Glob(path: name)) : .modules(Glob(name: name))
        }
    }

    /// The same with what only a tree can tell: a name that no module has may be a folder's.
    /// - Parameters:
    ///   - project: The tree.
    ///   - mayBeOutside: If true, the name of a framework or of an imported package means that.
    /// - Returns: The selection.
    func resolved(in project: Project, mayBeOutside: Bool) -> Selection {
        var resolved = self
        resolved.entries = zip(names, entries).map { name, entry in
            if putsModulesFirst { return project.moduleNames.contains(name) ? .modules(Glob(name: name)) : entry }
            guard case .modules = entry, !project.moduleNames.contains(name), !project.guessedNames.contains(name),
                !mayBeOutside || !(project.tree.importedNames.contains(name) || Frameworks.has(name)),
                project.hasInnerFolder(called: name)
            else { return entry }
            return .files(Glob(path: "**/\(name)"))
        }
        return resolved
    }

    var groups: [String] { entries.compactMap { entry in if case .types(let group) = entry { group } else { nil } } }

    var moduleNames: [String] {
        entries.compactMap { entry in if case .modules(let glob) = entry { glob.description } else { nil } }
    }

    var namesFiles: Bool { entries.contains { entry in if case .files = entry { true } else { false } } }

    var isEverything: Bool { names.contains("*") }

    /// For a file that is in no module, such as a storyboard.
    func matches(path: String) -> Bool {
        entries.contains { entry in
            if case .files(let glob) = entry { glob.matches(Glob.parts(of: path)) } else { false }
        }
    }

    /// The patterns by which members are told apart: the selection's own, and those of its layers.
    func patterns(in layers: Layers) -> (modules: [Glob], files: [Glob]) {
        var modules: [Glob] = []
        var files: [Glob] = []
        for entry in entries {
            switch entry {
            case .modules(let glob): modules.append(glob)
            case .files(let glob): files.append(glob)
            case .layer(let layer):
                modules += layers[layer].modules
                files += layers[layer].files
            case .everything, .types: break
            }
        }
        return (modules, files)
    }
}

extension Settings {
    func selection(_ key: String, names: ConfigNames) throws -> Selection? {
        try strings(key).map { texts in try placingErrors(at: key) { try Selection(texts, names: names) } }
    }

    /// A list that would check nothing if it were empty.
    func filledStrings(_ key: String) throws -> [String]? {
        let texts = try strings(key)
        guard texts?.isEmpty != true else { throw error("it is empty, so nothing would be checked", key: key) }
        return texts
    }
}

import Support

/// A source tree with its modules and layers: what the rules look at.
struct Project {
    /// One import of one file.
    struct Edge {
        let file: Int
        let statement: Import
        /// Nil for a module from outside the tree.
        let target: Int?
    }

    let tree: SourceTree
    let map: ModuleMap
    let layers: [Layer]
    /// For each file and for each module, its position in `layers`.
    private(set) var fileLayers: [Int?] = []
    private(set) var moduleLayers: [Int?] = []
    private(set) var edgesByFile: [[Edge]] = []
    /// Each module's first import of each other module, and its first `@_exported` one.
    private(set) var edgesByModule: [[Edge]] = []

    var modules: [Module] { map.modules }

    init(_ tree: SourceTree, architecture: Architecture) {
        self.tree = tree
        map = ModuleMap(tree, configured: architecture.modules)
        layers = architecture.layers
        let named = modules.map { module in layers.firstIndex { $0.modules.contains { $0.matches(name: module.name) } }
        }
        moduleLayers = zip(modules, named).map { module, named in
            named ?? layers.firstIndex { $0.holds(Glob.parts(of: module.folder + "/_")) }
        }
        fileLayers = zip(tree.files, map.owners).map { file, owner in
            let byName = owner.flatMap { named[$0] }
            let isApp = owner.map { modules[$0].origin == .app } ?? true
            // An app's folder is often a whole target with layers inside, so there the path counts first.
            if byName != nil, !isApp { return byName }
            return layers.firstIndex { $0.holds(file.parts) } ?? byName
                ?? (isApp ? layers.firstIndex(where: \.takesAppFiles) : nil)
        }
        resolveImports()
    }

    func module(of file: Int) -> Module? { map.owners[file].map { modules[$0] } }

    func isTest(_ file: Int) -> Bool {
        module(of: file)?.isTest ?? tree.files[file].parts.contains { $0.elementsEqual("Tests".utf8) }
    }

    /// What a message calls the place that a file belongs to.
    func name(of file: Int) -> String { module(of: file)?.name ?? Files.stem(of: tree.files[file].path) }

    /// The layer of an imported module. One from outside the tree counts only if a pattern gives the start of its
    /// name, so that `*UI` does not take in SwiftUI.
    func layer(of edge: Edge) -> Int? {
        if let target = edge.target { return moduleLayers[target] }
        return layers.firstIndex {
            $0.modules.contains { !$0.description.hasPrefix("*") && $0.matches(name: edge.statement.module) }
        }
    }

    /// Files that can name each other's types share this number. Targets that only Xcode knows count as one.
    func namespace(of file: Int) -> Int { map.owners[file].flatMap { modules[$0].origin == .app ? nil : $0 } ?? -1 }

    /// The modules that `start` leads to, nearest first, each with the names on the way.
    func chains(from start: Int, exportedOnly: Bool) -> [(edge: Edge, names: [String])] {
        var found: [(edge: Edge, names: [String])] = []
        var seen: Set = [modules[start].name]
        var queue = [(module: start, names: [modules[start].name])][...]
        while let (module, names) = queue.popFirst() {
            for edge in edgesByModule[module]
            where (edge.statement.isExported || !exportedOnly) && seen.insert(edge.statement.module).inserted {
                found.append((edge, names + [edge.statement.module]))
                if let target = edge.target { queue.append((target, names + [edge.statement.module])) }
            }
        }
        return found
    }

    private mutating func resolveImports() {
        // An app's folder named after one of Apple's frameworks is not what `import` means.
        let importable = modules.indices.filter {
            modules[$0].origin != .app || !Module.systemNames.contains(modules[$0].name)
        }
        let byName = Dictionary(grouping: importable) { modules[$0].name }
        let folders = modules.map { Glob.parts(of: $0.folder) }
        var resolved = [[String: Int?]](repeating: [:], count: modules.count + 1)
        edgesByModule = modules.map { _ in [] }
        for (index, file) in tree.files.enumerated() {
            let owner = map.owners[index]
            var edges: [Edge] = []
            for statement in file.imports where !file.isManifest && statement.module != owner.map({ modules[$0].name })
            {
                let known = resolved[owner ?? modules.count][statement.module]
                // Of several modules with one name, the nearest is meant.
                func nearness(_ module: Int) -> Int { zip(folders[module], file.parts).prefix { $0 == $1 }.count }
                let edge = Edge(
                    file: index, statement: statement,
                    target: known ?? byName[statement.module]?.max { nearness($0) < nearness($1) })
                if known == nil { resolved[owner ?? modules.count][statement.module] = .some(edge.target) }
                if let owner, known == nil || statement.isExported { edgesByModule[owner].append(edge) }
                edges.append(edge)
            }
            edgesByFile.append(edges)
        }
    }

}

import HNCSupport

/// A source tree with its modules and layers: what the rules look at.
struct Project {
    /// One import of one file.
    struct Edge {
        let file: FileID
        let statement: Import
        /// Nil for a module from outside the tree.
        let target: ModuleID?
    }

    let tree: SourceTree
    let map: ModuleMap
    /// Files that can name each other's types.
    enum Namespace: Hashable {
        case module(ModuleID)
        /// Targets that only Xcode knows count as one.
        case app
    }

    let layers: Layers
    private(set) var fileLayers = PerFile<LayerID?>()
    private(set) var moduleLayers = PerModule<LayerID?>()
    private(set) var edgesByFile = PerFile<[Edge]>()
    /// Each module's first import of each other module, and its first `@_exported` one.
    private(set) var edgesByModule = PerModule<[Edge]>()

    var modules: PerModule<Module> { map.modules }

    init(_ tree: SourceTree, architecture: Architecture) {
        self.tree = tree
        map = ModuleMap(tree, configured: architecture.modules)
        layers = architecture.layers
        let named = modules.each { module in
            layers.firstIndex { layer in layer.modules.contains { glob in glob.matches(name: modules[module].name) } }
        }
        moduleLayers = modules.each { module in
            named[module] ?? layers.firstIndex { layer in layer.holds(Glob.parts(of: modules[module].folder + "/_")) }
        }
        fileLayers = tree.files.each { id in
            let (file, owner) = (tree.files[id], map.owners[id])
            let byName = owner.flatMap { module in named[module] }
            let isApp = owner.map { modules[$0].origin == .app } ?? true
            // An app's folder is often a whole target with layers inside, so there the path counts first.
            if byName != nil, !isApp { return byName }
            return layers.firstIndex { $0.holds(file.parts) } ?? byName
                ?? (isApp ? layers.firstIndex(where: \.takesAppFiles) : nil)
        }
        resolveImports()
    }

    func module(of file: FileID) -> Module? { map.owners[file].map { modules[$0] } }

    func isTest(_ file: FileID) -> Bool {
        module(of: file)?.isTest ?? tree.files[file].parts.contains { $0.elementsEqual("Tests".utf8) }
    }

    /// What a message calls the place that a file belongs to.
    func name(of file: FileID) -> String { module(of: file)?.name ?? Files.stem(of: tree.files[file].path) }

    /// The layer of an imported module. One from outside the tree counts only if a pattern gives the start of its
    /// name, so that `*UI` does not take in SwiftUI.
    func layer(of edge: Edge) -> LayerID? {
        if let target = edge.target { return moduleLayers[target] }
        return layers.firstIndex {
            $0.modules.contains { !$0.description.hasPrefix("*") && $0.matches(name: edge.statement.module) }
        }
    }

    func namespace(of file: FileID) -> Namespace {
        guard let owner = map.owners[file], modules[owner].origin != .app else { return .app }
        return .module(owner)
    }

    /// The modules that `start` leads to, nearest first, each with the names on the way.
    func chains(from start: ModuleID, exportedOnly: Bool) -> [(edge: Edge, names: [String])] {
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
        let folders = modules.each { module in Glob.parts(of: modules[module].folder) }
        var resolved: [ModuleID?: [String: ModuleID?]] = [:]
        edgesByModule = modules.each { _ in [] }
        for (index, file) in zip(tree.files.indices, tree.files) {
            let owner = map.owners[index]
            var edges: [Edge] = []
            for statement in file.imports where !file.isManifest && statement.module != owner.map({ modules[$0].name })
            {
                let known = resolved[owner]?[statement.module]
                // Of several modules with one name, the nearest is meant.
                func nearness(_ module: ModuleID) -> Int { zip(folders[module], file.parts).prefix { $0 == $1 }.count }
                let edge = Edge(
                    file: index, statement: statement,
                    target: known ?? byName[statement.module]?.max { nearness($0) < nearness($1) })
                if known == nil { resolved[owner, default: [:]][statement.module] = .some(edge.target) }
                if let owner, known == nil || statement.isExported { edgesByModule[owner].append(edge) }
                edges.append(edge)
            }
            edgesByFile.append(edges)
        }
    }

}

import HNCSupport

/// A source tree with its modules and layers: what the rules look at.
package final class Project {
    /// One import of one file.
    struct Edge {
        let file: FileID
        let statement: Import
        /// Nil for a module from outside the tree.
        let target: ModuleID?

        /// True for a framework that comes with the system and shows nothing on the screen.
        var isOfSystem: Bool { target == nil && Frameworks.withoutUI.contains(statement.module) }
    }

    /// Files that can name each other's types.
    enum Namespace: Hashable {
        case module(ModuleID)
        /// Top folders, which may all be one target.
        case loose
    }

    let tree: SourceTree
    let manifests: [Manifest]
    let map: ModuleMap
    let files: PerFile<ModuleFile>
    let modules: PerModule<Module>
    let layers: Layers
    let namespaces: PerFile<Namespace>
    let fileLayers: PerFile<LayerID?>
    let moduleLayers: PerModule<LayerID?>
    let imports: ImportGraph
    let unreadBuilds: UnreadBuilds
    /// The modules with a Swift file.
    private(set) lazy var swiftModules = Set(files.filter(\.source.isSwift).compactMap(\.module))
    private(set) lazy var neighbours = Dictionary(grouping: files.indices) { [namespaces] file in namespaces[file] }
    private(set) lazy var filesByModule = Dictionary(grouping: files.indices) { [files] file in files[file].module }
    private(set) lazy var moduleNames = Set(modules.map(\.name))
    private lazy var modulesByName = Dictionary(grouping: modules.indices) { [modules] module in modules[module].name }
    /// The modules that folders would be if no project were read.
    private(set) lazy var guessedNames = Set(files.compactMap(\.guess?.name))
    /// The folders that lie inside a module, and hold none.
    private(set) lazy var innerFolders = FolderNames(
        Paths.folders(holding: files.map(\.source.folder)).subtracting(Paths.folders(holding: modules.map(\.folder))))
    /// The targets of each product of a package.
    private(set) lazy var products = manifests.reduce(into: [String: Set<String>]()) { products, manifest in
        products.merge(manifest.products) { known, more in known.union(more) }
    }
    /// The names by which each binary target and system library may be imported.
    private(set) lazy var prebuiltNames = manifests.reduce(into: [String: [String]]()) { names, manifest in
        for target in manifest.prebuiltTargets {
            let folder = Paths.resolve(target.path ?? "Sources/\(target.name)", in: manifest.folder)
            names[target.name, default: [target.name]] += tree.mappedNames(in: folder)
        }
    }
    private(set) lazy var outsideNames = OutsideNames(listed: listedOutside, in: tree, manifests: manifests)
    private let listedOutside: [String]
    private let groups: [TypeGroup]
    private var typeIndex: TypeIndex?

    package init(_ architecture: Architecture, root: String) throws {
        tree = try SourceTree(root: root, excluding: architecture.excluded, needs: architecture.needs)
        manifests = try tree.manifests()
        map = ModuleMap(tree, manifests: manifests, configured: architecture.modules)
        files = map.files
        modules = map.modules
        layers = architecture.layers
        groups = architecture.groups
        listedOutside = architecture.outside
        namespaces = Self.namespaces(in: map)
        let layering = Layering(layers, map: map, namespaces: namespaces)
        fileLayers = layering.ofFiles
        moduleLayers = layering.ofModules
        imports = ImportGraph(map)
        unreadBuilds = try UnreadBuilds(tree, manifests: manifests, map: map)
    }

    func modules(matching glob: Glob) -> [ModuleID] {
        guard glob.description.contains(anyOf: ["*", "?"]) else { return modulesByName[glob.description] ?? [] }
        return modules.indices.filter { glob.matches(name: modules[$0].name) }
    }

    /// The tree's types. They are read only when a rule asks.
    func types() throws -> TypeIndex {
        if let typeIndex { return typeIndex }
        let index = try TypeIndex(self)
        // A group may be defined by those before it.
        typeIndex = index
        for group in groups { try index.add(group) }
        return index
    }

    func module(of file: FileID) -> Module? { files[file].module.map { modules[$0] } }

    func realName(of edge: Edge) -> String {
        files[edge.file].module.map { modules[$0].realName(of: edge.statement.module) } ?? edge.statement.module
    }

    func isTest(_ file: FileID) -> Bool {
        if let module = files[file].module { return modules[module].isTest }
        return files[file].source.folder.split(separator: "/").contains(where: TestCode.isTargetName)
    }

    /// What a message calls the place that a file belongs to.
    func name(of file: FileID) -> String { module(of: file)?.name ?? Paths.stem(of: files[file].path) }

    /// A name with its layer, where that says more.
    func described(_ name: String, in layer: LayerID?) -> String {
        guard let layer, layers[layer].name != name else { return name }
        return "\(name) (layer \(layers[layer].name))"
    }

    /// The layer of an imported module. One from outside the tree counts only if a pattern gives the start of its
    /// name, so that `*UI` does not take in SwiftUI.
    func layer(of edge: Edge) -> LayerID? {
        if let target = edge.target { return moduleLayers[target] }
        return layers.firstIndex { layer in
            layer.modules.contains { glob in
                glob.description.utf8.first != UInt8(ascii: "*") && glob.matches(name: edge.statement.module)
            }
        }
    }

    /// The known name that a module's name in a rule looks like a slip for. Nil if it is known itself.
    func spelling(of written: String) -> String? {
        let name = String(written.prefix { $0 != "." })
        let known = moduleNames.union(layers.map(\.name)).union(tree.importedNames).union(Frameworks.common)
        guard !written.contains("*"), !written.contains("/"), !written.hasSuffix(".swift"), !known.contains(name),
            !known.contains(written), !Frameworks.has(name)
        else { return nil }
        return intended(by: name, among: known).map { $0 + written.dropFirst(name.count) }
    }

    /// A file that no target has yet is taken to be meant for the target of the files around it.
    private static func namespaces(in map: ModuleMap) -> PerFile<Namespace> {
        var hosts: [String: ModuleID] = [:]
        for file in map.files {
            guard let module = file.module, file.guess != nil else { continue }
            for folder in Paths.upwards(from: file.source.folder) where !folder.isEmpty {
                guard hosts[folder] == nil else { break }
                hosts[folder] = module
            }
        }
        return map.files.each { id in
            let file = map.files[id]
            let module =
                file.module
                ?? Paths.upwards(from: file.source.folder).lazy.compactMap { hosts[$0] }.first
            guard let module, map.modules[module].origin != .topFolder else { return .loose }
            return .module(module)
        }
    }
}

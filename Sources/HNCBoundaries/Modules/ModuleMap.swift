import HNCSupport

/// Which module owns each file. The first source that knows a file decides.
struct ModuleMap {
    private struct Key: Hashable {
        let name: String
        let folder: String
    }

    private(set) var modules = PerModule<Module>()
    private(set) var owners = PerFile<ModuleID?>()
    /// The targets of each product.
    let products: [String: Set<String>]
    private var ids: [Key: ModuleID] = [:]

    init(_ tree: SourceTree, configured: [ConfiguredModules.Entry]) {
        let packages = PackageTargets(tree)
        products = packages.products
        var sources: [any ModuleSource] = [ConfiguredModules(entries: configured), packages, FolderConventions(tree)]
        for file in tree.files {
            let owner = file.isManifest ? nil : Self.owner(of: file, asking: &sources)
            owners.append(owner.map { module in id(of: module) })
        }
    }

    private static func owner(of file: SourceTree.File, asking sources: inout [any ModuleSource]) -> Module? {
        for index in sources.indices {
            if let module = sources[index].owner(of: file) { return module }
        }
        return nil
    }

    private mutating func id(of module: Module) -> ModuleID {
        let key = Key(name: module.name, folder: module.folder)
        let id = ids[key] ?? modules.append(module)
        ids[key] = id
        return id
    }
}

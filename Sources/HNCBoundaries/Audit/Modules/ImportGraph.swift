import HNCSupport

/// Every import of a tree, resolved to its module.
struct ImportGraph {
    /// A module's first import of another, or its first `@_exported` one.
    struct Link {
        let importer: ModuleID
        let edge: Project.Edge
    }

    /// A module that is imported, from inside the tree or not.
    struct Destination: Hashable {
        let name: String
        let module: ModuleID?

        init(_ edge: Project.Edge) {
            name = edge.statement.module
            module = edge.target
        }
    }

    private(set) var byFile = PerFile<[Project.Edge]>()
    private(set) var links: [Link] = []
    private(set) var outgoing: PerModule<[Int]>
    private(set) var incoming: PerModule<[Int]>
    private(set) var arriving: [Destination: [Int]] = [:]

    init(_ map: ModuleMap) {
        outgoing = map.modules.each { _ in [] }
        incoming = outgoing
        let resolver = Resolver(map.modules)
        var resolved: [ModuleID?: [String: ModuleID?]] = [:]
        let headerFolders = Dictionary(grouping: map.files.filter { !$0.source.isSwift }, by: \.module)
            .mapValues { files in Set(files.map { Paths.name(of: $0.source.folder) }) }
        for (id, file) in zip(map.files.indices, map.files) {
            // `#include <Crypto/a.h>` may mean a folder of the target's own.
            let own = file.source.isSwift ? [] : headerFolders[file.module, default: []]
            var edges: [Project.Edge] = []
            for statement in file.source.imports where !own.contains(statement.module) {
                let known = resolved[file.module]?[statement.module]
                let target = known ?? resolver.module(named: statement.module, from: file)
                if known == nil { resolved[file.module, default: [:]][statement.module] = .some(target) }
                guard target == nil || target != file.module else { continue }
                let edge = Project.Edge(file: id, statement: statement, target: target)
                if let importer = file.module, known == nil || statement.isExported {
                    add(Link(importer: importer, edge: edge))
                }
                edges.append(edge)
            }
            byFile.append(edges)
        }
    }

    func edges(of module: ModuleID) -> [Project.Edge] { outgoing[module].map { links[$0].edge } }

    /// Searches backwards, so each path starts at the destination and ends at a module that imports its way there.
    func importers(of destination: Destination, exportedOnly: Bool) -> ShortestPaths<ModuleID, Link> {
        func followed(_ positions: [Int]) -> [Link] {
            positions.map { links[$0] }.filter { $0.edge.statement.isExported || !exportedOnly }
        }
        return ShortestPaths(
            from: followed(arriving[destination] ?? []),
            node: { $0.importer == destination.module ? nil : $0.importer },
            onward: { followed(incoming[$0]) })
    }

    /// What a module hands on through `@_exported`, at any distance.
    func exports(of start: ModuleID) -> Set<ModuleID> {
        func exported(by module: ModuleID) -> [Project.Edge] { edges(of: module).filter(\.statement.isExported) }
        return Set(ShortestPaths(from: exported(by: start), node: \.target, onward: exported).paths.keys)
    }

    private mutating func add(_ link: Link) {
        outgoing[link.importer].append(links.count)
        if let target = link.edge.target { incoming[target].append(links.count) }
        arriving[Destination(link.edge), default: []].append(links.count)
        links.append(link)
    }
}

/// Finds the module that an import means.
private struct Resolver {
    private let modules: PerModule<Module>
    private let folders: PerModule<[Glob.Part]>
    private var byName: [String: [ModuleID]] = [:]

    init(_ modules: PerModule<Module>) {
        self.modules = modules
        folders = modules.each { Glob.parts(of: modules[$0].folder) }
        for (id, module) in zip(modules.indices, modules) {
            // A top folder named after one of Apple's frameworks is not what `import` means.
            guard module.origin != .topFolder || !Frameworks.likeFolders.contains(module.name) else { continue }
            for name in module.importNames { byName[name, default: []].append(id) }
        }
    }

    /// Only a test can import an app. Of several modules with one name, the nearest is meant.
    func module(named written: String, from file: ModuleFile) -> ModuleID? {
        let name = file.module.map { modules[$0].realName(of: written) } ?? written
        let isTest = file.module.map { modules[$0].isTest } ?? true
        let candidates = byName[name, default: []].filter { isTest || !modules[$0].isApp }
        if let own = file.module, candidates.contains(own) { return own }
        func nearness(_ module: ModuleID) -> Int {
            zip(folders[module], file.source.parts).prefix { part, other in part == other }.count
        }
        return candidates.max { nearness($0) < nearness($1) }
    }
}

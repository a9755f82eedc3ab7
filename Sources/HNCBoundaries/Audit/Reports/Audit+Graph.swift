import Findings
import HNCSupport

extension Audit {
    /// The imports between the tree's modules, without those of tests.
    package var moduleGraph: Graph { graph(of: project.modules.indices.filter { !project.modules[$0].isTest }) }

    /// One module or folder, what it uses, and what uses it.
    package func graph(around name: String) throws -> Graph {
        if !project.moduleNames.contains(name), let graph = try graph(aroundFolder: name) { return graph }
        let centres = try modules(named: name)
        let imported = centres.flatMap(project.imports.edges).compactMap(\.target)
        let importers = centres.flatMap { project.imports.incoming[$0] }.map { link in
            project.imports.links[link].importer
        }
        let neighbours = (imported + importers).filter { !project.modules[$0].isTest }
        return graph(of: centres.union(neighbours).sorted()) { from, to in
            centres.contains(from) || centres.contains(to)
        }
    }

    /// What the layers use of each other, through imports and through the types that they name.
    package func layerGraph() throws -> Graph {
        let files = project.files.indices.filter { !project.isTest($0) && project.fileLayers[$0] != nil }
        let shown = Set(files.compactMap { project.fileLayers[$0] }).sorted()
        guard !shown.isEmpty else {
            throw InputError("no file is in a layer; give \"layers\" in the config, or --preset")
        }
        let index = try project.types()
        let used = files.flatMap { file in
            let named = index.uses(in: file) { _ in true }.certain.map(\.declaringFile)
            let layers =
                project.imports.byFile[file].map(project.layer) + named.map { project.fileLayers[$0] }
            return Set(layers).map { Pair(from: project.fileLayers[file], to: $0) }
        }
        let broken = results.flatMap(\.violations).map { violation in
            Pair(
                from: violation.file.flatMap { project.fileLayers[$0] },
                to: violation.edge.flatMap(project.layer)
                    ?? violation.declaringFile.flatMap { project.fileLayers[$0] })
        }
        // Features that use each other show as a loop.
        let pairs = used.filter { $0.from != $0.to } + broken
        return Self.graph(of: shown, pairs: Set(pairs), broken: Set(broken)) { project.layers[$0].name }
    }

    struct Pair<Node: Hashable>: Hashable {
        let from: Node?
        let to: Node?
    }

    func modules(named name: String) throws -> Set<ModuleID> {
        let modules = Set(project.modules.indices.filter { project.modules[$0].name == name })
        guard !modules.isEmpty else {
            let near = hint(for: name, among: project.moduleNames.sorted())
            throw InputError("no module is named \"\(name)\"\(near.clipped(to: 500))")
        }
        return modules
    }

    private func graph(of shown: [ModuleID], keeping keeps: (ModuleID, ModuleID) -> Bool = { _, _ in true }) -> Graph {
        let links = project.imports.links.filter { link in
            link.edge.target.map { keeps(link.importer, $0) } ?? false
        }
        let broken = results.flatMap(\.violations).compactMap(\.edge).map { edge in
            Pair(from: project.files[edge.file].module, to: edge.target)
        }
        let pairs = links.map { Pair(from: $0.importer, to: $0.edge.target) }
        return Self.graph(of: shown, pairs: Set(pairs), broken: Set(broken)) { project.modules[$0].name }
    }

    static func graph<Node>(of shown: [Node], pairs: Set<Pair<Node>>, broken: Set<Pair<Node>>, name: (Node) -> String)
        -> Graph
    {
        let positions = Dictionary(uniqueKeysWithValues: zip(shown.map(Optional.some), shown.indices))
        let edges = pairs.compactMap { pair -> Graph.Edge? in
            guard let from = positions[pair.from], let to = positions[pair.to] else { return nil }
            return Graph.Edge(from: from, to: to, isViolation: broken.contains(pair))
        }
        return Graph(
            nodes: shown.map(name), edges: edges.sorted { ($0.from, $0.to) < ($1.from, $1.to) }
        )
    }
}

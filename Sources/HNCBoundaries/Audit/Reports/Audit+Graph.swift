import Findings
import HNCSupport

extension Audit {
    /// The imports between the tree's modules, without those of tests.
    package var moduleGraph: Graph { graph(of: project.modules.indices.filter { !project.modules[$0].isTest }) }

    /// One module or folder, what it uses, and what uses it.
    package func graph(around name: String) throws -> Graph {
        if !project.moduleNames.contains(name) {
            let whole = try graphWithFolders()
            let folders = whole.positions { ("/" + $0).hasSuffix("/" + name) }
            if !folders.isEmpty { return whole.around(folders) }
        }
        let named = try modules(named: name)
        let whole = graph(of: project.modules.indices.filter { !project.modules[$0].isTest || named.contains($0) })
        return whole.around(whole.positions { $0 == name })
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
            return Set(layers).map { Graph.Pair(from: project.fileLayers[file], to: $0) }
        }
        let broken = brokenPairs(nodeOfFile: { project.fileLayers[$0] }, nodeOfImport: project.layer)
        // Features that use each other show as a loop.
        let pairs = used.filter { $0.from != $0.to } + broken
        return Graph(of: shown, pairs: Set(pairs), broken: broken) { project.layers[$0].name }
    }

    /// For each violation, the node that it stands in, and the one that it imports or whose type it names.
    func brokenPairs<Node>(nodeOfFile: (FileID) -> Node?, nodeOfImport: (Project.Edge) -> Node?) -> Set<
        Graph.Pair<Node>
    > {
        let pairs = results.flatMap(\.violations).map { violation in
            Graph.Pair(
                from: violation.file.flatMap(nodeOfFile),
                to: violation.edge.flatMap(nodeOfImport) ?? violation.declaringFile.flatMap(nodeOfFile))
        }
        return Set(pairs)
    }

    func modules(named name: String) throws -> Set<ModuleID> {
        let modules = Set(project.modules.indices.filter { project.modules[$0].name == name })
        guard !modules.isEmpty else {
            let near = hint(for: name, among: project.moduleNames.sorted())
            throw InputError("no module is named \"\(name)\"\(near.clipped(to: 500))")
        }
        return modules
    }

    private func graph(of shown: [ModuleID]) -> Graph {
        func pair(_ edge: Project.Edge) -> Graph.Pair<ModuleID> {
            Graph.Pair(from: project.files[edge.file].module, to: edge.target)
        }
        let pairs = project.imports.links.map(\.edge).map(pair)
        let broken = results.flatMap(\.violations).compactMap(\.edge).map(pair)
        return Graph(of: shown, pairs: Set(pairs), broken: Set(broken)) { project.modules[$0].name }
    }
}

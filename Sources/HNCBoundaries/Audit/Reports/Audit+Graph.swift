import Findings
import HNCSupport

extension Audit {
    /// The imports between the tree's modules, without those of tests.
    package var graph: Graph { graph(of: project.modules.indices.filter { module in !project.modules[module].isTest }) }

    /// One module, what it imports, and what imports it.
    package func graph(around name: String) throws -> Graph {
        let centres = Set(project.modules.indices.filter { module in project.modules[module].name == name })
        guard !centres.isEmpty else {
            let known = Set(project.modules.map(\.name)).sorted()
            throw InputError("no module is named \"\(name)\"\(hint(for: name, among: known).clipped(to: 500))")
        }
        let imported = centres.flatMap(project.imports.edges).compactMap(\.target)
        let importers = centres.flatMap { centre in project.imports.incoming[centre] }.map { link in
            project.imports.links[link].importer
        }
        let neighbours = (imported + importers).filter { module in !project.modules[module].isTest }
        return graph(of: centres.union(neighbours).sorted()) { from, to in
            centres.contains(from) || centres.contains(to)
        }
    }

    /// What the layers use of each other, through imports and through the types that they name.
    package func layerGraph() throws -> Graph {
        let files = project.files.indices.filter { file in !project.isTest(file) && project.fileLayers[file] != nil }
        let shown = Set(files.compactMap { file in project.fileLayers[file] }).sorted()
        guard !shown.isEmpty else {
            throw InputError("no file is in a layer; give \"layers\" in the config, or --preset")
        }
        let index = try project.types()
        let used = files.flatMap { file in
            let declaring = index.references(in: file).map { reference in index.types[reference.type].file }
            let named = declaring.filter { other in project.namespaces[other] == project.namespaces[file] }
            let layers =
                project.imports.byFile[file].map(project.layer) + named.map { other in project.fileLayers[other] }
            return Set(layers).map { layer in Pair(from: project.fileLayers[file], to: layer) }
        }
        let broken = results.flatMap(\.violations).map { violation in
            Pair(
                from: violation.file.flatMap { file in project.fileLayers[file] },
                to: violation.edge.flatMap(project.layer)
                    ?? violation.declaringFile.flatMap { file in project.fileLayers[file] })
        }
        // Features that use each other show as a loop.
        let pairs = used.filter { pair in pair.from != pair.to } + broken
        return Self.graph(of: shown, pairs: Set(pairs), broken: Set(broken)) { layer in project.layers[layer].name }
    }

    private struct Pair<Subject>: Hashable {
        let from: ID<Subject>?
        let to: ID<Subject>?
    }

    private func graph(of shown: [ModuleID], keeping keeps: (ModuleID, ModuleID) -> Bool = { _, _ in true }) -> Graph {
        let links = project.imports.links.filter { link in
            link.edge.target.map { target in keeps(link.importer, target) } ?? false
        }
        let broken = results.flatMap(\.violations).compactMap(\.edge).map { edge in
            Pair(from: project.files[edge.file].module, to: edge.target)
        }
        let pairs = links.map { link in Pair(from: link.importer, to: link.edge.target) }
        return Self.graph(of: shown, pairs: Set(pairs), broken: Set(broken)) { module in project.modules[module].name }
    }

    private static func graph<Subject>(
        of shown: [ID<Subject>], pairs: Set<Pair<Subject>>, broken: Set<Pair<Subject>>, name: (ID<Subject>) -> String
    ) -> Graph {
        let positions = Dictionary(uniqueKeysWithValues: zip(shown.map(Optional.some), shown.indices))
        let edges = pairs.compactMap { pair -> Graph.Edge? in
            guard let from = positions[pair.from], let to = positions[pair.to] else { return nil }
            return Graph.Edge(from: from, to: to, isViolation: broken.contains(pair))
        }
        return Graph(
            nodes: shown.map(name), edges: edges.sorted { left, right in (left.from, left.to) < (right.from, right.to) }
        )
    }
}

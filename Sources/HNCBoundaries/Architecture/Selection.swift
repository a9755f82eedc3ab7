import HNCSupport

/// What a rule's `from`, `to` or `except` names: layers, module patterns, and file patterns (which hold a `/` or end
/// in `.swift`).
struct Selection: Sendable {
    private var layers: Set<LayerID> = []
    private var modules: [Glob] = []
    private var files: [Glob] = []
    private var isEverything = false

    init(_ names: [String], layers known: Layers) {
        for name in names {
            if name == "*" {
                isEverything = true
            } else if let layer = known.firstIndex(where: { $0.name == name }) {
                layers.insert(layer)
            } else if name.contains("/") || name.hasSuffix(".swift") {
                files.append(Glob(path: name))
            } else {
                modules.append(Glob(name: name))
            }
        }
    }

    var namesFiles: Bool { !files.isEmpty }

    func contains(file: FileID, in project: Project) -> Bool {
        isEverything || project.fileLayers[file].map(layers.contains) == true
            || files.contains { $0.matches(project.tree.files[file].parts) }
            || (!modules.isEmpty
                && project.module(of: file).map { module in modules.contains { $0.matches(name: module.name) } } == true)
    }

    func contains(imported edge: Project.Edge, in project: Project) -> Bool {
        isEverything || modules.contains { $0.matches(name: edge.statement.module) }
            || (!layers.isEmpty && project.layer(of: edge).map(layers.contains) == true)
            || edge.target.map { target in
                files.contains { $0.matches(Glob.parts(of: project.modules[target].folder + "/_")) }
            } == true
    }

    /// The patterns by which members are told apart: the selection's own, and those of its layers.
    func patterns(in project: Project) -> (modules: [Glob], files: [Glob]) {
        let own = layers.sorted().map { project.layers[$0] }
        return (modules + own.flatMap(\.modules), files + own.flatMap(\.files))
    }
}

import HNCSupport

/// The `folders` rule that `init` writes.
struct StarterFolders {
    let modules: [String]
    private let project: Project
    private let files: [FileID]
    private let earlierLists: [String: JSON]

    /// - Parameters:
    ///   - project: The tree.
    ///   - earlier: The rule that it replaces. Its modules, its folders and its lists of `*` stay, if they are still there.
    init(in project: Project, replacing earlier: JSON?) {
        self.project = project
        let named = Set((earlier?["from"]?.array ?? [earlier?["from"] ?? .null]).compactMap(\.string))
        let chosen = project.files.indices.filter { file in
            project.module(of: file).map { named.contains($0.name) } ?? false
        }
        files = project.swiftFiles(in: project.dividedNamespaces.union(chosen.map { project.namespaces[$0] }))
        modules = Set(files.compactMap(project.module).map(\.name)).sorted()
        let lists = (earlier?["uses"]?.object ?? [:]).map { (Paths.resolve($0.key, in: ""), $0.value) }
        earlierLists = Dictionary(lists.filter { folder, _ in project.tree.isPopulated(folder) }) { first, _ in first }
    }

    func rule() throws -> String {
        var layout = FolderLayout(of: files, in: project)
        layout.add(parts: earlierLists.keys)
        let graph = try FolderGraph(layout.parts(of: files, in: project), in: project)
        let lines = try graph.folders.map { folder in
            let isFree = earlierLists[folder]?.array?.contains(.string(FolderLists.anyFolder)) ?? false
            let used = isFree ? [FolderLists.anyFolder] : graph.links[folder, default: []].map { graph.names[$0.to] }
            return "\n        " + (try FolderLists.line(for: folder, using: used))
        }
        let head = "\"name\": \"\(FolderLists.name)\", \"kind\": \"\(FolderLists.name)\""
        return
            "{ \(head), \"from\": \(try JSON.line(listing: modules)), \"uses\": {\(lines.joined(separator: ","))\n      } }"
    }
}

extension NoCycles {
    /// The members of `from` that are folders. If it has only one member, the folders of that.
    static func folderGraph(in scope: RuleScope) throws -> FolderGraph? {
        guard !scope.from.selection.isEverything else { return nil }
        let project = scope.project
        let folders = scope.folders
        let byNamespace = Dictionary(grouping: scope.files) { project.namespaces[$0] }
        if byNamespace.values.contains(where: { files in files.compactMap { folders[$0] }.hasSeveralValues }) {
            return try FolderGraph(folders, in: project)
        }
        guard byNamespace.count == 1 else { return nil }
        let graph = try project.folderGraph(of: scope.files.filter { project.files[$0].source.isSwift })
        return graph.folders.count > 1 ? graph : nil
    }

    /// One for each step that lies on a cycle, so that a baseline of old cycles hides no new one among the same folders.
    static func violations(in graph: FolderGraph, _ scope: RuleScope) -> [Violation] {
        graph.links.values.joined().compactMap(graph.cycle).map { cycle in
            let link = cycle[0]
            let step = "\(graph.names[link.from]) \(link.use.verb) \(link.use.name)"
            var violation = scope.violation(link.use, "folders form a cycle: \(graph.text(of: cycle)), where \(step)")
            violation.subject = "cycle through \(FolderNames.path(of: link.to))"
            violation.folder = graph.commonFolder(of: link.from, in: scope.project)
            violation.otherSteps = cycle.dropFirst().map {
                Site(scope.project.files[$0.use.place.file].path, $0.use.position)
            }
            return violation
        }
    }
}

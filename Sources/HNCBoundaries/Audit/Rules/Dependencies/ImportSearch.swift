/// Finds the imports that a rule objects to, and those that lead to one. It searches backwards from each rejected
/// module, once, so that a long chain costs its length.
struct ImportSearch {
    /// How many steps of a longer chain a message shows at its start.
    private static let shownSteps = 8

    private let scope: RuleScope
    private let tests: Dependencies.DependencyTests
    private let isIndirect: Bool
    private let project: Project
    /// One import of each module that can arrive through another.
    private let candidates: [Project.Edge]
    private var rejected: [Dependencies.Side: [Project.Edge]] = [:]
    private var searches: [ImportGraph.Destination: ShortestPaths<ModuleID, ImportGraph.Link>] = [:]

    init(scope: RuleScope, tests: Dependencies.DependencyTests, isIndirect: Bool) {
        self.scope = scope
        self.tests = tests
        self.isIndirect = isIndirect
        project = scope.project
        var seen: Set<ImportGraph.Destination> = []
        candidates = project.imports.links.lazy.map(\.edge).filter { isIndirect || $0.statement.isExported }
            .reduce(into: []) { found, edge in
                if seen.insert(ImportGraph.Destination(edge)).inserted { found.append(edge) }
            }
    }

    mutating func violations(in file: FileID) -> [Violation] {
        var violations: [Violation] = []
        var passable: [Project.Edge] = []
        for edge in project.imports.byFile[file] {
            guard tests.toImport(file, edge) else {
                if edge.target != nil { passable.append(edge) }
                continue
            }
            let imported = project.described(
                edge.statement.submodules.last ?? edge.statement.module, in: project.layer(of: edge))
            violations.append(
                violation(edge, "imports \(imported), \(tests.verdict)", subject: edge.statement.module))
        }
        guard !passable.isEmpty, !candidates.isEmpty else { return violations }
        return violations
            + rejectedModules(for: file).compactMap { violation(reaching: $0, through: passable) }
    }

    private mutating func rejectedModules(for file: FileID) -> [Project.Edge] {
        let side = Dependencies.Side(layer: project.fileLayers[file], name: tests.side(file))
        if let known = rejected[side] { return known }
        rejected[side] = candidates.filter { tests.toImport(file, $0) }
        return rejected[side] ?? []
    }

    private mutating func violation(reaching last: Project.Edge, through edges: [Project.Edge]) -> Violation? {
        let destination = ImportGraph.Destination(last)
        let search = searches[destination] ?? project.imports.importers(of: destination, exportedOnly: !isIndirect)
        searches[destination] = search
        guard let edge = edges.first(where: { edge in edge.target.flatMap { search.paths[$0] } != nil }),
            let start = edge.target, let way = search.paths[start]
        else { return nil }
        let own = project.name(of: edge.file)
        let reached = destination.name
        guard reached != own,
            !project.imports.byFile[edge.file].contains(where: { $0.statement.module == reached })
        else { return nil }
        var steps = search.links(backFrom: way).prefix(Self.shownSteps).map(\.edge.statement.module)
        if way.length > Self.shownSteps {
            let lastImporter = project.modules[way.first.importer].name
            let hidden = way.length - Self.shownSteps - 2
            steps += (hidden > 0 ? ["(\(hidden) more)"] : []) + (hidden >= 0 ? [lastImporter] : []) + [reached]
        }
        let chain = ([own, edge.statement.module] + steps).joined(separator: " → ")
        let route = isIndirect ? "indirectly" : "through @_exported"
        return violation(
            edge,
            "gets \(project.described(reached, in: project.layer(of: last))) \(route), \(tests.verdict): \(chain)",
            subject: "\(reached) through \(edge.statement.module)")
    }

    private func violation(_ edge: Project.Edge, _ usage: String, subject: String) -> Violation {
        let own = project.described(project.name(of: edge.file), in: project.fileLayers[edge.file])
        var violation = scope.violation(in: edge.file, at: edge.statement.position, "\(own) \(usage)", subject: subject)
        violation.edge = edge
        return violation
    }
}

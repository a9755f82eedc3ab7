import Findings
import HNCSupport

/// `no-cycles`: no module imports itself by way of others, and no folder of `from` uses itself so.
struct NoCycles: RuleKind {
    static let keys: [String] = []
    /// Stands between the modules of a cycle, also in a baseline.
    static let arrow = " → "

    init(_ settings: Settings, names: ConfigNames) {}

    func judge(_ scope: RuleScope) throws -> RuleOutcome {
        var outcome = RuleOutcome(violations: importCycles(in: scope))
        if let graph = try Self.folderGraph(in: scope) {
            outcome.folders = graph
            outcome.violations += Self.violations(in: graph, scope)
            outcome.ambiguous = graph.ambiguousLinks.filter { link in
                link.to.contains { $0 != link.from && graph.chain(from: $0, to: link.from) != nil }
            }.map(\.use)
        } else if scope.modules.count < 2 {
            outcome.skipReason =
                scope.from.selection.isEverything ? "there is only one module" : "it has only one member"
        }
        return outcome
    }

    private func importCycles(in scope: RuleScope) -> [Violation] {
        let project = scope.project
        let modules = scope.modules
        let components = Self.stronglyConnectedComponents(among: modules, in: project.imports)
        var shown: Set<ModuleID> = []
        var violations: [Violation] = []
        let starts = components.keys.sorted { left, right in
            (project.modules[left].name, left) < (project.modules[right].name, right)
        }
        for start in starts where !shown.contains(start) {
            let search = ShortestPaths(
                from: project.imports.edges(of: start),
                node: { edge in edge.target.flatMap { components[$0] == components[start] ? $0 : nil } },
                onward: project.imports.edges(of:), until: { $0.target == start })
            guard let cycle = search.arrival else { continue }
            shown.formUnion(cycle.compactMap(\.target))
            let path = ([project.modules[start].name] + cycle.map(\.statement.module)).joined(separator: Self.arrow)
            var violation = scope.violation(
                in: cycle[0].file, at: cycle[0].statement.position, "modules form a cycle: \(path)", subject: path)
            violation.edge = cycle[0]
            violation.otherSteps = cycle.dropFirst().map { Site(project.files[$0.file].path, $0.statement.position) }
            violations.append(violation)
        }
        return violations
    }

    /// Gives modules that lead to each other the same one of them, by Kosaraju's two searches.
    private static func stronglyConnectedComponents(among modules: Set<ModuleID>, in graph: ImportGraph) -> [ModuleID:
        ModuleID]
    {
        let leaders = Graph.topDown(from: modules) { module in
            graph.edges(of: module).compactMap(\.target).filter(modules.contains)
        }
        var components: [ModuleID: ModuleID] = [:]
        for leader in leaders {
            var importers = [leader]
            while let module = importers.popLast() {
                guard modules.contains(module), components[module] == nil else { continue }
                components[module] = leader
                importers += graph.incoming[module].map { graph.links[$0].importer }
            }
        }
        return components
    }
}

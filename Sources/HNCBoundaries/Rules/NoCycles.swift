import HNCSupport

/// `no-cycles`: no module imports itself by way of others.
struct NoCycles: RuleKind {
    static let keys: [String] = []

    init(_ settings: Settings, layers: Layers) {}

    func violations(in files: [FileID], _ context: RuleContext) -> [Violation] {
        let project = context.project
        var suspects = Self.suspects(among: Set(files.compactMap { project.map.owners[$0] }), in: project)
        var violations: [Violation] = []
        let all = suspects
        for start in all.sorted(by: { project.modules[$0].name < project.modules[$1].name })
        where suspects.contains(start) {
            guard let cycle = Self.shortestCycle(from: start, among: all, in: project) else { continue }
            suspects.subtract(cycle.compactMap(\.target))
            let path = ([project.modules[start].name] + cycle.map(\.statement.module)).joined(separator: " → ")
            violations.append(
                Violation(
                    file: cycle[0].file, position: cycle[0].statement.position,
                    message: "modules form a cycle: \(path)", subject: path, target: cycle[0].target))
        }
        return violations
    }

    /// What is left after peeling off the modules that nothing imports. Without a cycle that is nothing.
    private static func suspects(among modules: Set<ModuleID>, in project: Project) -> Set<ModuleID> {
        var importers = Dictionary(uniqueKeysWithValues: modules.map { ($0, 0) })
        for module in modules {
            for target in project.edgesByModule[module].compactMap(\.target) { importers[target]? += 1 }
        }
        var free = importers.filter { $0.value == 0 }.map(\.key)
        while let module = free.popLast() {
            importers[module] = nil
            for target in project.edgesByModule[module].compactMap(\.target) {
                importers[target]? -= 1
                if importers[target] == 0 { free.append(target) }
            }
        }
        return Set(importers.keys)
    }

    private static func shortestCycle(from start: ModuleID, among modules: Set<ModuleID>, in project: Project)
        -> [Project.Edge]?
    {
        var arrivals: [ModuleID: (edge: Project.Edge, from: ModuleID)] = [:]
        var queue = [start][...]
        while let module = queue.popFirst(), arrivals[start] == nil {
            for edge in project.edgesByModule[module] {
                guard let target = edge.target, modules.contains(target), arrivals[target] == nil else { continue }
                arrivals[target] = (edge, module)
                queue.append(target)
            }
        }
        return arrivals[start].map { last in
            sequence(first: last) { $0.from == start ? nil : arrivals[$0.from] }.map(\.edge).reversed()
        }
    }
}

import HNCSupport

/// `independent`: the members of `from` may not depend on each other.
struct Independent: RuleKind {
    enum Unit: String, CaseIterable {
        /// Each module, or each folder that a pattern's `*` stands for.
        case member
        /// The modules that share what `*` stands for: `Auth` in `AuthModels` and `AuthServiceInt`.
        case prefix
    }

    static let keys = ["by", "shared"] + Dependencies.keys

    private let unit: Unit
    private let shared: Selection
    private let dependencies: Dependencies

    init(_ settings: Settings, names: ConfigNames) throws {
        unit = try settings.choice("by") ?? .member
        shared = try settings.selection("shared", names: names) ?? Selection()
        dependencies = try Dependencies(settings)
    }

    var readsTypes: Bool { dependencies.readsOnlyTypes }

    func judge(_ scope: RuleScope) throws -> RuleOutcome {
        let project = scope.project
        let shared = try SelectedCode(shared, in: project)
        let patterns = scope.from.selection.patterns(in: project.layers)
        var units = project.files.each { _ in String?.none }
        let folders = scope.folders
        for file in scope.files {
            units[file] = folders[file] ?? name(of: project.name(of: file), among: patterns.modules)
        }
        let tests = Dependencies.DependencyTests(
            verdict: "but the two must stay independent",
            side: { "\(units[$0] ?? "") \(project.name(of: $0))" },
            toImport: { file, edge in
                guard scope.from.contains(imported: edge), !shared.contains(imported: edge) else { return false }
                let imported = edge.target.map { project.modules[$0].name } ?? edge.statement.module
                return name(of: imported, among: patterns.modules)
                    != name(of: project.name(of: file), among: patterns.modules)
            },
            toFile: { file, other in units[other] != nil && units[other] != units[file] && !shared.contains(other) })
        var outcome = try dependencies.outcome(in: scope, tests)
        let members = Set(scope.files.map { unit == .prefix ? units[$0] : tests.side($0) })
        if outcome.violations.isEmpty, members.count < 2 { outcome.skipReason = "it has only one member" }
        return outcome
    }

    private func name(of module: String, among patterns: [Glob]) -> String {
        guard unit == .prefix, let pattern = patterns.first(where: { $0.matches(name: module) }) else {
            return module
        }
        return String(module.dropLast(pattern.description.reversed().prefix { $0 != "*" }.count))
    }
}

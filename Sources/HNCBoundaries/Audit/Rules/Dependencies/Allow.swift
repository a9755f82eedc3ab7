import HNCSupport

/// `allow`: files may depend only on what is listed.
struct Allow: RuleKind {
    /// What the list governs. Anything else is free.
    enum Among: String, CaseIterable {
        case layers, project, everything
        /// Frameworks and packages that are not in the tree.
        case outside
        /// The tree's modules, outside packages and UI frameworks.
        case allButSystem = "all-but-system"
    }

    static let keys = ["to", "among", "ignore"] + Dependencies.keys

    private let selection: Selection
    private let ignored: Selection
    private let among: Among
    private let dependencies: Dependencies

    init(_ settings: Settings, names: ConfigNames) throws {
        selection = try settings.required("to") { try settings.selection($0, names: names) }
        ignored = try settings.selection("ignore", names: names) ?? Selection()
        among = try settings.choice("among") ?? .project
        dependencies = try Dependencies(settings)
    }

    var readsTypes: Bool { dependencies.readsOnlyTypes }
    var followsImports: Bool { dependencies.followsImports }
    var references: [Selection] { [selection] }

    func judge(_ scope: RuleScope) throws -> RuleOutcome {
        let project = scope.project
        let allowed = try SelectedCode(selection, in: project)
        let ignored = try SelectedCode(ignored, in: project)
        var tests = Dependencies.DependencyTests(
            verdict: verdict, side: { scope.from.member(holding: $0).map(String.init) ?? "" },
            toImport: { _, edge in
                governs(edge, in: project) && !allowed.contains(imported: edge) && !ignored.contains(imported: edge)
            },
            toFile: { file, other in
                guard among != .outside, !allowed.contains(other), !ignored.contains(other) else { return false }
                // Layers that divide a module do not make it use something else.
                if among != .layers, let own = scope.from.member(holding: file),
                    own == scope.from.member(holding: other)
                {
                    return false
                }
                if let layer = project.fileLayers[other] { return layer != project.fileLayers[file] }
                return among != .layers && scope.from.selection.namesFiles && !scope.from.contains(other)
            })
        if allowed.namesTypes || ignored.namesTypes || scope.from.namesTypes {
            tests.toType = { _, type in
                if allowed.isInGroup(type) || ignored.isInGroup(type) || scope.from.isInGroup(type) { return false }
                return nil
            }
        }
        return try dependencies.outcome(in: scope, tests)
    }

    private var verdict: String {
        guard selection.names.isEmpty else { return "but may use only \(selection.names.joined(separator: ", "))" }
        return "but may use no \(among == .layers ? "layer" : "module")"
    }

    private func governs(_ edge: Project.Edge, in project: Project) -> Bool {
        switch among {
        case .everything: true
        case .allButSystem: !edge.isOfSystem
        case .layers: project.layer(of: edge) != nil
        case .project: edge.target != nil || project.layer(of: edge) != nil
        case .outside: edge.target == nil && project.layer(of: edge) == nil
        }
    }
}

import HNCSupport

/// `unused-dependencies`: a target imports each of the tree's modules that its manifest lists. A package from outside is
/// not judged, since only its own manifest tells which modules its products hold.
struct UnusedDependencies: RuleKind {
    static let keys = [ManifestKinds.key, "ignore"]

    private let kinds: ManifestKinds
    private let ignored: [Glob]

    init(_ settings: Settings, names: ConfigNames) throws {
        kinds = try ManifestKinds(settings)
        ignored = try settings.strings("ignore")?.map(Glob.init(name:)) ?? []
    }

    func judge(_ scope: RuleScope) -> RuleOutcome {
        let project = scope.project
        // A C target may be needed only by the linker, and what it includes does not show which targets it uses.
        let swiftModules = project.swiftModules.map { project.modules[$0] }
        let importable = Set(swiftModules.filter(Self.isUsedByImport).flatMap(\.importNames))
        var outcome = RuleOutcome(skipReason: kinds.skipReason(in: project))
        for id in scope.modules.intersection(project.swiftModules).sorted() where kinds.includes(project.modules[id]) {
            let module = project.modules[id]
            guard let manifest = module.manifest else { continue }
            outcome.skipReason = nil
            if module.target?.hasAllDependencies != true {
                let message = "the dependencies of \(module.name) could not all be read"
                outcome.unjudged.append(RuleOutcome.Unjudged(path: manifest, message: message))
            }
            let imported = Set(project.imports.edges(of: id).map(project.realName))
            for dependency in module.target?.dependencies ?? [] {
                let provided = project.provided(by: dependency)
                guard !provided.isDisjoint(with: importable), provided.isDisjoint(with: imported),
                    !ignored.contains(where: { $0.matches(name: dependency.name) })
                else { continue }
                outcome.violations.append(
                    Violation(
                        path: manifest, position: dependency.position,
                        message: "\(module.name) depends on \(dependency.name), and never imports it",
                        subject: "\(module.name) \(dependency.name)"))
            }
        }
        return outcome
    }

    /// A macro, a plugin, a tool or an app is depended on in order to be run.
    private static func isUsedByImport(_ module: Module) -> Bool {
        module.role == .library && module.target?.isTool != true
    }
}

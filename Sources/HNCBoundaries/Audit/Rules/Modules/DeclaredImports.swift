import HNCSupport

extension Project {
    /// The modules that a name in a list of dependencies may stand for, by their import names.
    func provided(by dependency: Manifest.Dependency) -> Set<String> {
        let targets = [dependency.name] + products[dependency.name, default: []]
        return Set((targets.flatMap { prebuiltNames[$0] ?? [$0] } + dependency.aliases).map(Module.importName))
    }
}

/// `declared-imports`: a target imports only what its manifest lists. SwiftPM also accepts any module that happens to
/// be reachable.
struct DeclaredImports: RuleKind {
    static let keys = [ManifestKinds.key]

    private let kinds: ManifestKinds

    init(_ settings: Settings, names: ConfigNames) throws { kinds = try ManifestKinds(settings) }

    func judge(_ scope: RuleScope) -> RuleOutcome {
        let project = scope.project
        let declared = project.modules.each { id -> Set<String>? in
            guard kinds.includes(project.modules[id]) else { return nil }
            return Set((project.modules[id].target?.dependencies ?? []).flatMap(project.provided))
        }
        let outside = OutsideModules(in: project)
        var outcome = judge(scope.files, by: declared, outside, in: scope)
        let inTests = judge(scope.testFiles, by: declared, outside, in: scope)
        // One line of the manifest mends all of a target's imports of a module.
        var seen: Set<String> = []
        outcome.warnings = (outcome.warnings + inTests.violations).filter { seen.insert($0.message).inserted }
        return outcome
    }

    private func judge(
        _ files: [FileID], by declared: PerModule<Set<String>?>, _ outside: OutsideModules, in scope: RuleScope
    ) -> RuleOutcome {
        let project = scope.project
        var outcome = RuleOutcome(skipReason: kinds.skipReason(in: project))
        let withUnreadProducts = Set(project.manifests.filter { !$0.hasAllProducts }.map(\.path))
        var unjudgedModules: Set<ModuleID> = []
        for file in files {
            guard let owner = project.files[file].module, let declared = declared[owner] else { continue }
            outcome.skipReason = nil
            for edge in project.imports.byFile[file] where !declared.contains(project.realName(of: edge)) {
                let name = edge.statement.module
                let imported = edge.target.map { project.modules[$0] }
                let provider = imported == nil ? outside.provider(of: project.realName(of: edge)) : nil
                guard provider != nil || imported.map({ mustBeListed($0, beside: declared) }) ?? false else { continue }
                let module = project.modules[owner]
                let manifest = module.manifest ?? ""
                let mayBeInProduct =
                    imported?.manifest.map { $0 != manifest && withUnreadProducts.contains($0) } ?? false
                guard let target = module.target, target.hasAllDependencies, !mayBeInProduct else {
                    guard unjudgedModules.insert(owner).inserted else { continue }
                    let message = "\(module.name) imports \(name), and its dependencies could not all be read"
                    outcome.unjudged.append(RuleOutcome.Unjudged(path: manifest, message: message))
                    continue
                }
                var message = "\(module.name) imports \(name), which \(manifest) does not declare for it"
                let sibling = provider.flatMap { Self.product(like: $0, in: target) }
                if let sibling { message += ", unless the product \(sibling.name) holds it" }
                var violation = scope.violation(in: file, at: edge.statement.position, message, subject: name)
                violation.edge = edge
                if sibling == nil { outcome.violations.append(violation) } else { outcome.warnings.append(violation) }
            }
        }
        return outcome
    }

    private func mustBeListed(_ imported: Module, beside declared: Set<String>) -> Bool {
        (imported.origin == .package || kinds.includes(imported))
            && !declared.contains(Module.importName(imported.name))
    }

    /// A package may offer one module in several products, as in `GRDB` and `GRDB-dynamic`. Only its own manifest tells.
    private static func product(like wanted: Manifest.Dependency, in target: Manifest.Target) -> Manifest.Dependency? {
        target.dependencies.first { other in
            other.name.contains(wanted.name) && other.package?.lowercased() == wanted.package?.lowercased()
        }
    }
}

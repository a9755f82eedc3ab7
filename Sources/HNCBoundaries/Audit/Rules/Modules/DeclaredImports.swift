import HNCSupport

/// The manifests whose lists of dependencies a rule reads.
struct ManifestKinds: Sendable {
    enum Kind: String, CaseIterable { case swiftpm, tuist }

    static let key = "manifests"

    private let kinds: [Kind]

    init(_ settings: Settings) throws {
        _ = try settings.filledStrings(Self.key)
        kinds = try settings.choices(Self.key) ?? [.swiftpm]
    }

    func includes(_ module: Module) -> Bool {
        switch module.origin {
        case .package: kinds.contains(.swiftpm)
        case .tuist: kinds.contains(.tuist)
        case .convention: kinds.contains(.swiftpm) && module.manifest?.hasSuffix(".swift") == true
        case .config, .xcode, .topFolder: false
        }
    }

    func skipReason(in project: Project) -> String {
        let advice = "; for Tuist's, give it \"\(Self.key)\": \"tuist\""
        let hasTuist = !kinds.contains(.tuist) && project.modules.contains { $0.origin == .tuist }
        return "it applies to no target of a Package.swift" + (hasTuist ? advice : "")
    }
}

extension Project {
    /// The modules of the tree that each name in a list of dependencies may stand for, by their import names.
    func provided(by dependency: Manifest.Dependency) -> Set<String> {
        Set(([dependency.name] + products[dependency.name, default: []]).map(Module.importName))
    }
}

/// `declared-imports`: a target imports only the tree's packages that its manifest lists. SwiftPM also accepts any
/// that happens to be reachable.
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
        var outcome = judge(scope.files, by: declared, in: scope)
        let inTests = judge(scope.testFiles, by: declared, in: scope).violations
        // One line of the manifest mends all of a target's imports of a module.
        var seen: Set<String> = []
        outcome.inTests = inTests.filter { seen.insert($0.message).inserted }
        return outcome
    }

    private func judge(_ files: [FileID], by declared: PerModule<Set<String>?>, in scope: RuleScope) -> RuleOutcome {
        let project = scope.project
        var outcome = RuleOutcome(skipReason: kinds.skipReason(in: project))
        let withUnreadProducts = Set(
            project.manifests.filter { !$0.hasAllProducts }.map { Optional($0.path) })
        var unjudgedModules: Set<ModuleID> = []
        for file in files {
            guard let owner = project.files[file].module, let declared = declared[owner] else { continue }
            outcome.skipReason = nil
            for edge in project.imports.byFile[file] where !declared.contains(edge.statement.module) {
                guard let imported = edge.target.map({ project.modules[$0] }),
                    imported.origin == .package || kinds.includes(imported),
                    !declared.contains(Module.importName(imported.name))
                else { continue }
                let module = project.modules[owner]
                let name = edge.statement.module
                let manifest = module.manifest ?? ""
                let mayBeInProduct = imported.manifest != manifest && withUnreadProducts.contains(imported.manifest)
                if module.target?.hasAllDependencies == true, !mayBeInProduct {
                    let message = "\(module.name) imports \(name), which \(manifest) does not declare for it"
                    var violation = scope.violation(in: file, at: edge.statement.position, message, subject: name)
                    violation.edge = edge
                    outcome.violations.append(violation)
                } else if unjudgedModules.insert(owner).inserted {
                    let message = "\(module.name) imports \(name), and its dependencies could not all be read"
                    outcome.unjudged.append(RuleOutcome.Unjudged(path: manifest, message: message))
                }
            }
        }
        return outcome
    }
}

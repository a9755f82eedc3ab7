import HNCSupport

/// The entries of a baseline of which an audit cannot tell whether they still apply. Not seeing a violation is no
/// proof that it has been mended.
struct UnjudgedEntries {
    enum Reason: String {
        case otherRoot = "the baseline is of another root"
        case unreadManifest = "a manifest could not be read whole"
        case missingFile = "the project compiles the file, and it is not here"
        case excludedFile = "the file is excluded"
        case idleRule = "the rule did not run"

        /// True if the user's own choice of rules and files is the cause.
        var isChosen: Bool { self == .excludedFile || self == .idleRule }
    }

    let isOfOtherRoot: Bool
    private let audit: Audit
    /// By path, the modules that own a source file, without those that were guessed.
    private let owners: [String: [Module]]
    private let areModulesInDoubt: Bool

    private var project: Project { audit.project }

    init(of baseline: Baseline, at path: String, in audit: Audit) {
        self.audit = audit
        let project = audit.project
        areModulesInDoubt = !project.unreadBuilds.paths.isEmpty || project.manifests.contains(where: \.isDamaged)
        owners = Dictionary(grouping: project.files, by: \.path).mapValues { files in
            files.compactMap(\.module).map { project.modules[$0] }.filter { !$0.isGuessed }
        }
        isOfOtherRoot = Self.isOfOtherRoot(baseline, at: path, audit: audit)
    }

    /// Nil if the entry was judged.
    func reason(for key: Baseline.Key) -> Reason? {
        if isOfOtherRoot { return .otherRoot }
        guard Files.exists(Paths.join(project.tree.root, key.file)) else {
            return project.map.missing.values.contains { $0.contains(key.file) } ? .missingFile : nil
        }
        if areModulesInDoubt || mayBeInUnreadTarget(key.file) { return .unreadManifest }
        if project.tree.isPassedOver(key.file) { return .excludedFile }
        guard let outcome = audit.results.first(where: { $0.rule.name == key.rule })?.outcome else { return .idleRule }
        if outcome.unjudged.contains(where: { rests(key.file, on: $0.path) }) { return .unreadManifest }
        return outcome.skipReason == nil ? nil : .idleRule
    }

    private func mayBeInUnreadTarget(_ file: String) -> Bool {
        guard owners[file, default: []].isEmpty else { return false }
        return project.manifests.contains { $0.gap != nil && !$0.isBlank && Paths.isInside(file, $0.folder) }
    }

    /// True if the verdict on a file may depend on the dependencies that could not be read in a manifest.
    private func rests(_ file: String, on manifest: String) -> Bool {
        guard let modules = owners[file], !modules.isEmpty else {
            return Paths.isInside(file, Paths.parent(of: manifest))
        }
        let areProductsKnown = project.manifests.allSatisfy(\.hasAllProducts)
        return modules.contains { module in
            let areDependenciesKnown = module.target?.hasAllDependencies ?? false
            return module.manifest == manifest && !(areDependenciesKnown && areProductsKnown)
        }
    }

    /// Entries name their files from the root. The root is another if one of them is missing here, and exists
    /// under the baseline's folder, the config's root or a folder above.
    private static func isOfOtherRoot(_ baseline: Baseline, at path: String, audit: Audit) -> Bool {
        let root = Paths.absolute(audit.project.tree.root)
        let home = Paths.absolute(Paths.folder(of: path))
        guard home != root else { return false }
        let others = [home, audit.configuredRoot] + Paths.upwards(from: root).filter { !$0.isEmpty }
        return Set(baseline.counts.keys.map(\.file)).contains { file in
            !Files.exists(Paths.join(root, file)) && others.contains { Files.exists(Paths.join($0, file)) }
        }
    }
}

import HNCSupport

/// What a `Package.swift`, a Tuist `Project.swift` or an Xcode project says about its targets.
struct Manifest: Sendable {
    /// Where a target's files are. Paths are relative to the tree's root.
    enum Sources: Sendable {
        case file(String)
        /// All that is in a folder, but for these files and folders. With `only`, nothing outside those.
        case folder(String, excluding: [String], only: [String]? = nil)
        case pattern(String, excluding: [String])
    }

    struct Dependency: Sendable {
        /// A target or a product.
        let name: String
        var position = SourcePosition()
        /// The package of a product, where the manifest names it.
        var package: String?
        /// The names that `moduleAliases` gives its modules.
        var aliases: [String] = []
    }

    /// A binary target or a system library.
    struct PrebuiltTarget: Sendable {
        let name: String
        /// Where its module map is, from the package's folder, if that is not `Sources/NAME`.
        let path: String?
    }

    struct Target: Sendable {
        let name: String
        let role: Module.Role
        /// What `import` may call it.
        var importNames: Set<String>
        var sources: [Sources] = []
        var dependencies: [Dependency] = []
        /// False if code computes some dependency, or the manifest's kind tells none.
        var hasAllDependencies = true
        /// The module that each name of an `import` stands for, by `-module-alias`.
        var aliases: [String: String] = [:]
        /// True if its types are `@MainActor` unless they say otherwise.
        var isMainActor = false
        /// True for an executable, a macro or a plugin of a package.
        var isTool = false

        init(name: String, role: Module.Role) {
            self.name = name
            self.role = role
            importNames = [Module.importName(name)]
        }

        /// Code that could not be followed may have changed them.
        mutating func forgetDependencies() {
            dependencies = []
            hasAllDependencies = false
        }

        /// The same target as another side of an `#if`, or another manifest of its package, declares it.
        fileprivate mutating func merge(_ other: Target) {
            let known = Set(dependencies.map(\.name))
            sources += other.sources
            dependencies += other.dependencies.filter { !known.contains($0.name) }
            hasAllDependencies = hasAllDependencies && other.hasAllDependencies
            aliases.merge(other.aliases) { own, _ in own }
            isMainActor = isMainActor || other.isMainActor
        }
    }

    /// Relative to the tree's root.
    let path: String
    let origin: Module.Origin
    private(set) var targets: [Target] = []
    var prebuiltTargets: [PrebuiltTarget] = []
    /// The targets of each product.
    var products: [String: Set<String>] = [:]
    var hasAllProducts = true
    /// Why it may have targets that are not in `targets`.
    var gap: String?
    /// What Tuist's unread targets are named after.
    var projectName: String?
    /// True if the file is there, and its own tool would refuse it.
    var isDamaged = false
    /// True if it holds nothing, and so defines no module that could have been missed.
    var isBlank = false
    private var positions: [String: Int] = [:]

    init(path: String, origin: Module.Origin, gap: String? = nil) {
        self.path = path
        self.origin = origin
        self.gap = gap
    }

    var folder: String { Paths.parent(of: path) }

    /// Gives more files to a target, if there is one of that name.
    mutating func add(_ sources: [Sources], to name: String) {
        if let position = positions[name] { targets[position].sources += sources }
    }

    mutating func add(_ target: Target) {
        if let position = positions[target.name] { return targets[position].merge(target) }
        positions[target.name] = targets.count
        targets.append(target)
    }
}

extension Manifest.Dependency {
    /// It stands at the first mention of its name from its target on, or else at the target.
    init(_ name: String, of target: Record, literals: [String: [SourcePosition]]) {
        let start = target.position ?? SourcePosition()
        self.init(name: name, position: literals[name]?.first { $0 >= start } ?? start)
    }
}

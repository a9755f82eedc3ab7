/// The modules without source in the tree that its manifests tell of: the products of outside packages, binary targets
/// and system libraries.
struct OutsideModules {
    /// By the name that `import` uses, an entry of a list of dependencies that provides it.
    private var providers: [String: Manifest.Dependency] = [:]

    init(in project: Project) {
        let packages = project.manifests.filter { $0.origin == .package }
        let targets = packages.flatMap(\.targets)
        let ownNames = Set(project.manifests.flatMap(\.targets).flatMap(\.importNames))
        let prebuilt = packages.flatMap(\.prebuiltTargets).map { Manifest.Dependency(name: $0.name) }
        for dependency in prebuilt + targets.flatMap(\.dependencies) {
            let isOwnProduct = project.products[dependency.name] != nil && project.prebuiltNames[dependency.name] == nil
            guard !isOwnProduct else { continue }
            // `import Charts` may well mean Apple's, though another target uses a package of that name.
            for name in project.provided(by: dependency) where !ownNames.contains(name) && !Frameworks.has(name) {
                providers[name] = providers[name] ?? dependency
            }
        }
    }

    func provider(of name: String) -> Manifest.Dependency? { providers[name] }
}

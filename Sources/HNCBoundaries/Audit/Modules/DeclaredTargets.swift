import HNCSupport

/// The targets that manifests declare. A file may be in several.
struct DeclaredTargets: ModuleSource {
    /// Xcode's targets, which are listed even without a Swift file.
    private(set) var xcodeTargets: [Module] = []
    /// By manifest, the files that it names and that are not there.
    private(set) var missing: [String: Set<String>] = [:]
    private let tree: SourceTree
    private let packageFolders: Set<String>
    private var ownersByPath: [String: [Module]] = [:]
    /// A project made on a Mac may spell a path in another letter case.
    private lazy var pathsInLowerCase = Dictionary(tree.files.map { ($0.path.lowercased(), $0.path) }) {
        first, _ in first
    }

    init(_ tree: SourceTree, manifests: [Manifest]) {
        self.tree = tree
        packageFolders = Set(manifests.filter { $0.origin == .package }.map(\.folder))
        // Packages come first, since a project may build the same module again.
        for origin in [Module.Origin.package, .tuist, .xcode] {
            for manifest in manifests where manifest.origin == origin {
                for target in manifest.targets { add(target, of: manifest) }
            }
        }
    }

    func owners(of file: SourceTree.File) -> [Module] { ownersByPath[file.path] ?? [] }

    private mutating func add(_ target: Manifest.Target, of manifest: Manifest) {
        let paths = Set(target.sources.flatMap { self.paths(in: $0, of: manifest) })
        let isPackage = manifest.origin == .package
        let swiftPaths = paths.filter { $0.hasSuffix(".swift") }
        let folder =
            isPackage ? target.sources.first?.path : Paths.commonFolder(of: swiftPaths.isEmpty ? paths : swiftPaths)
        var target = target
        if isPackage, swiftPaths.isEmpty, let folder {
            target.importNames.formUnion(tree.mappedNames(in: Paths.resolve("include", in: folder)))
        }
        let module = Module(
            name: isPackage ? Module.importName(target.name) : target.name, folder: folder ?? manifest.folder,
            origin: manifest.origin, role: target.role, manifest: manifest.path, target: target)
        var isRepetition = !paths.isEmpty
        for path in paths where claim(path, for: module) { isRepetition = false }
        if manifest.origin == .xcode, !isRepetition { xcodeTargets.append(module) }
    }

    private mutating func claim(_ path: String, for module: Module) -> Bool {
        let rivals = ownersByPath[path] ?? []
        if module.origin == .package {
            // A file is in one target of a package: that with the nearest folder.
            guard rivals.allSatisfy({ $0.folder.utf8.count < module.folder.utf8.count }) else {
                return false
            }
            ownersByPath[path] = [module]
            return true
        }
        let isRepetition = rivals.contains { rival in
            rival.origin != module.origin && !rival.importNames.isDisjoint(with: module.importNames)
        }
        if !isRepetition { ownersByPath[path] = rivals + [module] }
        return !isRepetition
    }

    private mutating func paths(in sources: Manifest.Sources, of manifest: Manifest) -> [String] {
        switch sources {
        case .file(let path):
            if tree.holds(path) { return [path] }
            if let known = pathsInLowerCase[path.lowercased()] { return [known] }
            if path.hasSuffix(".swift"), !tree.isPassedOver(path) { missing[manifest.path, default: []].insert(path) }
            return []
        case .folder(let folder, let excluded, let only):
            let inner = packageFolders.filter { $0 != manifest.folder && Paths.isInside($0, folder) }
            let leftOut = Set(excluded).union(inner)
            let kept = only.map(Set.init)
            return tree.files(in: folder).map(\.path).filter { path in
                guard !path.dropFirst(folder.count).contains(".playground/") else { return false }
                guard leftOut.isEmpty || !Paths.upwards(from: path).contains(where: leftOut.contains) else {
                    return false
                }
                return kept.map { Paths.upwards(from: path).contains(where: $0.contains) } ?? true
            }
        case .pattern(let pattern, let excluded):
            let fixedParts = pattern.split(separator: "/").dropLast().prefix { part in
                !part.contains { "*?{".contains($0) }
            }
            let globs = Self.globs(pattern)
            let leftOut = excluded.flatMap(Self.globs)
            return tree.files(in: fixedParts.joined(separator: "/")).filter { file in
                globs.contains { $0.matches(file.parts) }
                    && !leftOut.contains { $0.matches(file.parts) }
            }.map(\.path)
        }
    }

    /// Tuist's patterns are anchored at the root, and may offer one choice such as `*.{swift,m}`.
    private static func globs(_ pattern: String) -> [Glob] {
        let pieces = pattern.split(omittingEmptySubsequences: false) { $0 == "{" || $0 == "}" }
        guard pieces.count == 3 else { return [Glob(path: pattern + "/")] }
        return pieces[1].split(separator: ",").map { Glob(path: "\(pieces[0])\($0)\(pieces[2])/") }
    }
}

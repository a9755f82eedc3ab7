/// The targets that `Package.swift` files declare.
struct PackageTargets: ModuleSource {
    private struct Placed {
        let target: Manifest.Target
        let module: Module

        func takes(_ path: String) -> Bool {
            func holds(_ entry: String) -> Bool { TreePath.isInside(path, TreePath.resolve(entry, in: module.folder)) }
            return !target.excluded.contains(where: holds) && target.sources?.contains(where: holds) ?? true
        }
    }

    /// The targets of each product.
    private(set) var products: [String: Set<String>] = [:]
    private let tree: SourceTree
    private var targetsByFolder: [String: [Placed]] = [:]
    private var candidatesByFolder: [String: [Placed]] = [:]

    init(_ tree: SourceTree) {
        self.tree = tree
        var populated: Set<String> = []
        for file in tree.files {
            for folder in TreePath.upwards(from: file.folder) {
                guard populated.insert(folder).inserted else { break }
            }
        }
        for file in tree.files {
            if let manifest = file.manifest { add(manifest, in: file.folder, populated: populated) }
        }
    }

    mutating func owner(of file: SourceTree.File) -> Module? {
        let candidates = candidatesByFolder[file.folder] ?? targets(around: file.folder)
        candidatesByFolder[file.folder] = candidates
        return candidates.first { placed in placed.takes(file.path) }?.module
    }

    /// Nearest first, up to the next manifest or project.
    private func targets(around folder: String) -> [Placed] {
        let top = tree.top(of: folder)
        let folders = TreePath.upwards(from: folder).filter { place in TreePath.isInside(place, top) }
        return folders.flatMap { place in targetsByFolder[place] ?? [] }
    }

    private mutating func add(_ manifest: Manifest, in package: String, populated: Set<String>) {
        for (product, names) in manifest.products {
            products[product, default: []].formUnion(names.map(Module.importName))
        }
        for target in manifest.targets {
            let folders = Self.paths(of: target, in: manifest).map { path in TreePath.resolve(path, in: package) }
            guard let folder = folders.first(where: populated.contains) else { continue }
            let module = Module(
                name: Module.importName(target.name), folder: folder, origin: .package, isTest: target.isTest,
                package: package, declared: target.dependencies)
            targetsByFolder[folder, default: []].append(Placed(target: target, module: module))
        }
    }

    /// Where SwiftPM looks for a target's sources.
    private static func paths(of target: Manifest.Target, in manifest: Manifest) -> [String] {
        if let path = target.path { return [path] }
        var bases = ["Sources", "Source", "src", "srcs", "Plugins"]
        if target.isTest { bases.insert("Tests", at: 0) }
        let named = bases.map { base in "\(base)/\(target.name)" }
        let isAlone = manifest.targets.count { other in other.isTest == target.isTest } == 1
        return isAlone ? named + bases.prefix(1) : named
    }
}

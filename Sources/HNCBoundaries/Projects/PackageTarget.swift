import HNCSupport

/// A target of a Swift package, as its manifest or SwiftPM describes it.
struct PackageTarget {
    private static let sourceFolders = ["Sources", "Source", "src", "srcs"]

    var target: Manifest.Target
    /// Several where they depend on a condition, and none for the default.
    var paths: [String] = []
    var excluded: [String] = []
    var sources: [String]?
    var isPlugin = false

    /// The only target of its kind needs no folder of its own.
    fileprivate var kind: String { isPlugin ? "plugin" : target.role.rawValue }

    /// Where SwiftPM looks for its sources.
    fileprivate func defaultPaths(isAlone: Bool) -> [String] {
        var bases = isPlugin ? ["Plugins"] + Self.sourceFolders : Self.sourceFolders
        if target.role == .test { bases.insert("Tests", at: 0) }
        let named = bases.map { "\($0)/\(target.name)" }
        guard isAlone else { return named }
        if isPlugin { return named + ["Plugins"] }
        return named + (target.role == .test ? ["Tests"] : bases)
    }
}

extension Manifest {
    /// `isPopulated` tells whether a folder holds a Swift file, at any depth.
    mutating func add(_ described: [PackageTarget], isPopulated: (String) -> Bool) {
        let namesByKind = Dictionary(grouping: described, by: \.kind).mapValues { alike in Set(alike.map(\.target.name))
        }
        for one in described {
            let isAlone = namesByKind[one.kind]?.count == 1
            let written = one.paths.isEmpty ? one.defaultPaths(isAlone: isAlone) : one.paths
            let found = written.map { Paths.resolve($0, in: folder) }.filter(isPopulated)
            var target = one.target
            target.sources = found.prefix(max(one.paths.count, 1)).map { home in
                func inside(_ entries: [String]) -> [String] {
                    entries.map { Paths.resolve($0, in: home) }
                }
                return .folder(home, excluding: inside(one.excluded), only: one.sources.map(inside))
            }
            add(target)
        }
    }
}

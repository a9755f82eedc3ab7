import HNCSupport

/// The files below a root that the boundary checks read, as paths relative to it, in order.
struct TreeListing {
    private static let bundleSuffixes = [".xcodeproj", ".xcworkspace", ".xcassets", ".xcframework", ".docc"]
    private static let cSuffixes = [".m", ".h", ".mm", ".c", ".cpp", ".cc", ".cxx", ".hpp"]
    private static let xcodeGenSpecs = ["project.yml", "project.yaml"]

    let swiftFiles: [String]
    /// Those of C, C++ and Objective-C.
    let cFiles: [String]
    /// The files that may be those of a build system that we do not read.
    let buildFiles: [String]
    let xcodeProjects: [String]
    /// The files that may be XcodeGen's.
    let specs: [String]
    /// The files of any kind whose names were asked for.
    let sought: [String]

    init(_ root: String, excluding excluded: [Glob] = [], seeking names: [Glob] = []) throws {
        func isKept(_ path: String) -> Bool {
            excluded.isEmpty || !excluded.contains { $0.matches(Glob.parts(of: path)) }
        }
        func isSought(_ name: String) -> Bool { names.contains { $0.matches(name: name) } }
        var projects: [String] = []
        var links: [String] = []
        let files = try FolderWalk.files(
            under: root,
            entering: { folder, name in
                if Self.ends(name, with: ".xcodeproj") { projects.append(Paths.resolve(name, in: folder)) }
                guard Self.enters(name, in: folder) else { return false }
                if Self.isLinkAmongSources(name, in: folder, under: root) { links.append(folder + "/" + name) }
                return true
            },
            named: { name in
                Self.isSource(name) || Self.xcodeGenSpecs.contains(name) || BuildFile.hasName(name) || isSought(name)
            }
        ).filter(isKept)
        let reached = files.filter { Self.ends($0, with: ".swift") }
        let linked = try links.flatMap { try Self.swiftFiles(through: $0, under: root) }.filter(isKept)
        swiftFiles = linked.isEmpty ? reached : Set(reached + linked).sorted()
        xcodeProjects = projects.filter(isKept).sorted()
        let others = files.filter { !Self.ends($0, with: ".swift") }
        cFiles = others.filter(Self.isSource)
        buildFiles = others.filter { BuildFile.hasName(Paths.name(of: $0)) }
        specs = others.filter { Self.xcodeGenSpecs.contains(Paths.name(of: $0)) }
        sought = names.isEmpty ? [] : files.filter { isSought(Paths.name(of: $0)) }
    }

    private static func isLinkAmongSources(_ name: String, in folder: String, under root: String) -> Bool {
        folder.split(separator: "/").contains("Sources") && Files.isLink("\(root)/\(folder)/\(name)")
    }

    /// A walk lists each folder once, but a target also compiles one that it links to.
    private static func swiftFiles(through link: String, under root: String) throws -> [String] {
        let path = Paths.join(root, link)
        let isLoop = Paths.isInside(Paths.absolute(Paths.folder(of: path)), Paths.absolute(path))
        guard !isLoop else { return [] }
        return try FolderWalk.files(
            under: path, entering: { folder, name in enters(name, in: Paths.resolve(folder, in: link)) },
            named: { ends($0, with: ".swift") && $0 != "Package.swift" }
        ).map { link + "/" + $0 }
    }

    static func isSource(_ name: String) -> Bool {
        ends(name, with: ".swift") || cSuffixes.contains { ends(name, with: $0) }
    }

    static func enters(_ name: String, in folder: String) -> Bool {
        // A feature may be called Build too.
        if name == "build" || name == "Build" {
            return folder.split(separator: "/").contains { $0 == "Sources" || $0 == "Features" }
        }
        return !ForeignFolders.isCertain(name) && !bundleSuffixes.contains { ends(name, with: $0) }
    }

    private static func ends(_ name: String, with suffix: String) -> Bool {
        name.utf8.reversed().starts(with: suffix.utf8.reversed())
    }
}

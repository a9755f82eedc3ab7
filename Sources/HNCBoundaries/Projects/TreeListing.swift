import HNCSupport

/// The files below a root that the boundary checks read, as paths relative to it, in order.
package struct TreeListing {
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
    package let sought: [String]

    init(_ root: String, excluding excluded: [Glob] = [], seeking names: [Glob] = []) throws {
        func isKept(_ path: String) -> Bool {
            excluded.isEmpty || !excluded.contains { glob in glob.matches(Glob.parts(of: path)) }
        }
        func isSought(_ name: String) -> Bool { names.contains { glob in glob.matches(name: name) } }
        var (projects, links): ([String], [String]) = ([], [])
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
        let reached = files.filter { path in Self.ends(path, with: ".swift") }
        let linked = try links.flatMap { link in try Self.swiftFiles(through: link, under: root) }.filter(isKept)
        swiftFiles = linked.isEmpty ? reached : Set(reached + linked).sorted()
        xcodeProjects = projects.filter(isKept).sorted()
        let others = files.filter { path in !Self.ends(path, with: ".swift") }
        cFiles = others.filter(Self.isSource)
        buildFiles = others.filter { path in BuildFile.hasName(Paths.name(of: path)) }
        specs = others.filter { path in Self.xcodeGenSpecs.contains(Paths.name(of: path)) }
        sought = names.isEmpty ? [] : files.filter { path in isSought(Paths.name(of: path)) }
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
            named: { name in ends(name, with: ".swift") && name != "Package.swift" }
        ).map { file in link + "/" + file }
    }

    static func isSource(_ name: String) -> Bool {
        ends(name, with: ".swift") || cSuffixes.contains { suffix in ends(name, with: suffix) }
    }

    static func enters(_ name: String, in folder: String) -> Bool {
        // A feature may be called Build too.
        if name == "build" || name == "Build" {
            return folder.split(separator: "/").contains { part in part == "Sources" || part == "Features" }
        }
        return !ForeignFolders.isCertain(name) && !bundleSuffixes.contains { suffix in ends(name, with: suffix) }
    }

    private static func ends(_ name: String, with suffix: String) -> Bool {
        name.utf8.reversed().starts(with: suffix.utf8.reversed())
    }
}

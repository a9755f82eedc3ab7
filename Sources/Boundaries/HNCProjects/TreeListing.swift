import HNCFiles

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
        var projects: [String] = []
        let files = try FolderWalk.files(
            under: root,
            entering: { folder, name in
                if Self.ends(name, with: ".xcodeproj") { projects.append(Paths.resolve(name, in: folder)) }
                return Self.enters(name, in: folder)
            },
            named: { name in
                Self.isSource(name) || Self.xcodeGenSpecs.contains(name) || BuildFile.hasName(name) || isSought(name)
            }
        ).filter(isKept)
        swiftFiles = files.filter { path in Self.ends(path, with: ".swift") }
        xcodeProjects = projects.filter(isKept).sorted()
        let others = files.filter { path in !Self.ends(path, with: ".swift") }
        cFiles = others.filter(Self.isSource)
        buildFiles = others.filter { path in BuildFile.hasName(Paths.name(of: path)) }
        specs = others.filter { path in Self.xcodeGenSpecs.contains(Paths.name(of: path)) }
        sought = names.isEmpty ? [] : files.filter { path in isSought(Paths.name(of: path)) }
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

import HNCSupport

/// The Swift files below a root, each read once on all cores.
struct SourceTree: Sendable {
    struct File: Sendable {
        /// Relative to the root.
        let path: String
        let folder: String
        let parts: [Glob.Part]
        let imports: [Import]
        /// One list for each pattern that the scan was given.
        let hits: [[CodePattern.Hit]]
        let manifest: Manifest?
        /// Also true of a manifest for one version of Swift, which is not read.
        let isManifest: Bool
    }

    private static let toolFolders: Set = ["DerivedData", "Pods", "Carthage", "node_modules", "SourcePackages"]

    let root: String
    let files: PerFile<File>
    /// By folder.
    private(set) var manifests: [String: Manifest] = [:]
    /// The name of the Xcode project in each folder that has one.
    let projects: [String: String]

    init(root: String, excluding excluded: [Glob], patterns: [CodePattern]) throws {
        guard Files.isFolder(root) else { throw InputError(file: root, "it is not a folder") }
        let listing = try Self.list(root)
        let paths =
            excluded.isEmpty
            ? listing.files : listing.files.filter { path in !excluded.contains { $0.matches(Glob.parts(of: path)) } }
        self.root = root
        projects = listing.projects
        let files = try Parallel.map(paths) { path in
            let parts = Glob.parts(of: path)
            let isMain = parts.last?.elementsEqual("Package.swift".utf8) == true
            return SwiftTokens.of(try Self.read(Files.join(root, path))) { tokens in
                let imports = Import.all(in: tokens)
                let isManifest =
                    (isMain || parts.last?.starts(with: "Package@swift-".utf8) == true)
                    && (imports.contains { $0.module == "PackageDescription" }
                        || !parts.contains { $0.elementsEqual("Sources".utf8) })
                return File(
                    path: path, folder: TreePath.parent(of: path), parts: parts, imports: imports,
                    hits: patterns.map { $0.hits(in: tokens) },
                    manifest: isMain && isManifest ? Manifest(tokens) : nil, isManifest: isManifest)
            }
        }
        guard !files.isEmpty else { throw InputError(file: root, "there are no Swift files to check") }
        self.files = PerFile(files)
        for file in files where file.manifest != nil { manifests[file.folder] = file.manifest }
    }

    /// The folder of the nearest manifest or Xcode project, or else the root.
    func top(of folder: String) -> String {
        TreePath.upwards(from: folder).first { place in manifests[place] != nil || projects[place] != nil } ?? ""
    }

    static func list(_ root: String) throws -> (files: [String], projects: [String: String]) {
        var projects: [String: String] = [:]
        let files = try FolderWalk.files(
            under: root,
            entering: { folder, name in
                if name.hasSuffix(".xcodeproj") { projects[folder] = Files.stem(of: name) }
                // A feature may be called Build too.
                if name == "build" || name == "Build" {
                    return folder.split(separator: "/").contains { $0 == "Sources" || $0 == "Features" }
                }
                return !toolFolders.contains(name)
                    && ![".xcodeproj", ".xcworkspace", ".xcassets", ".xcframework"].contains(where: name.hasSuffix)
            }, named: { $0.utf8.reversed().starts(with: ".swift".utf8.reversed()) })
        return (files, projects)
    }

    static func read(_ path: String) throws -> [UInt8] {
        let bytes = try Files.read(path, of: "source file")
        // UTF-16 would show no imports at all.
        guard !bytes.prefix(16).contains(0) else {
            throw InputError(file: path, "it is not UTF-8 text; save it with the UTF-8 encoding")
        }
        return bytes
    }
}

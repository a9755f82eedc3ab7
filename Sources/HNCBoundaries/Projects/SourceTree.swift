import HNCSupport

/// The source files and Xcode projects below a root, each read once on all cores.
struct SourceTree: Sendable {
    /// What the rules need of each file, beside its imports.
    struct Needs: Sendable {
        let patterns: [CodePattern]
        let readsTypes: Bool
        /// The names of files of any kind.
        let fileNames: [Glob]
        /// Whether SwiftPM may run the packages' manifests.
        let evaluatesManifests: Bool
    }

    final class File: Sendable {
        enum Role { case source, cSource, packageManifest, tuistProject, tuistHelper, tuistSetting }

        /// Relative to the root.
        let path: String
        let folder: String
        let parts: [Glob.Part]
        let role: Role
        let imports: [Import]
        /// One list for each pattern that the scan was given.
        let hits: [[CodePattern.Hit]]
        let allowances: [AllowDirective]
        /// Nil if no rule was known to need it.
        let outline: FileOutline?

        fileprivate init(path: String, tokens: SwiftTokens, needs: Needs) {
            self.path = path
            folder = Paths.parent(of: path)
            parts = Glob.parts(of: path)
            imports = Import.all(in: tokens)
            role = Role(parts, imports: imports)
            hits = needs.patterns.map { $0.hits(in: tokens) }
            allowances = AllowDirective.all(in: tokens)
            outline = needs.readsTypes ? FileOutline(tokens) : nil
        }

        /// Only its imports are read, and only in a language that imports modules.
        fileprivate init(cPath path: String, root: String, needs: Needs) throws {
            let mayImport = [".m", ".mm", ".h"].contains(where: path.hasSuffix)
            let bytes = mayImport ? try Files.read(Paths.join(root, path), of: "source file") : []
            (imports, allowances) = SwiftTokens.of(bytes) { tokens in
                (Import.all(inC: tokens), AllowDirective.all(in: tokens))
            }
            self.path = path
            folder = Paths.parent(of: path)
            parts = Glob.parts(of: path)
            role = .cSource
            hits = needs.patterns.map { _ in [] }
            outline = needs.readsTypes ? FileOutline() : nil
        }

        var isSwift: Bool { role != .cSource }
    }

    let root: String
    let needs: Needs
    let listing: TreeListing
    /// In the order of their paths.
    let files: [File]
    let xcodeProjects: [Manifest]
    let importedNames: Set<String>
    private let excluded: [Glob]

    init(root: String, excluding excluded: [Glob], needs: Needs) throws {
        guard Files.isFolder(root) else { throw InputError(file: root, "it is not a folder") }
        let listing = try TreeListing(root, excluding: excluded, seeking: needs.fileNames)
        guard !listing.swiftFiles.isEmpty else { throw InputError(file: root, "there are no Swift files to check") }
        let projects = Lazy { listing.xcodeProjects.map { XcodeProjects.manifest(at: $0, root: root) } }
        let readProjects: @Sendable () -> Void = { _ = projects.value }
        files = try Parallel.alongside(readProjects) {
            try Parallel.map((listing.swiftFiles + listing.cFiles).sorted()) { path in
                guard path.hasSuffix(".swift") else { return try File(cPath: path, root: root, needs: needs) }
                return SwiftTokens.of(try Self.read(Paths.join(root, path))) { tokens in
                    File(path: path, tokens: tokens, needs: needs)
                }
            }
        }
        xcodeProjects = projects.value
        importedNames = Set(files.lazy.flatMap(\.imports).map(\.module))
        self.root = root
        self.needs = needs
        self.listing = listing
        self.excluded = excluded
    }

    func holds(_ path: String) -> Bool { files[firstIndex(from: path)...].first?.path == path }

    func isPopulated(_ folder: String) -> Bool { !files(in: folder).isEmpty }

    func hasFolder(named name: String) -> Bool {
        files.contains { file in file.parts.dropLast().contains { $0.elementsEqual(name.utf8) } }
    }

    /// At any depth.
    func files(in folder: String) -> ArraySlice<File> {
        // "0" is the character after "/".
        folder.isEmpty ? files[...] : files[firstIndex(from: folder + "/")..<firstIndex(from: folder + "0")]
    }

    /// True for a path that is outside the tree, excluded, or in a folder that is never read.
    func isPassedOver(_ path: String) -> Bool {
        excluded.contains { $0.matches(Glob.parts(of: path)) }
            || Paths.upwards(from: path).contains { place in
                let name = Paths.name(of: place)
                return name.hasPrefix(".") || !TreeListing.enters(name, in: Paths.parent(of: place))
            }
    }

    /// The names that the module map in a folder gives to C code, which need not be its target's.
    func mappedNames(in folder: String) -> [String] {
        let map = try? Files.text(Paths.join(root, Paths.resolve("module.modulemap", in: folder)))
        return map?.matches(of: /(?m)^(?:framework )?module\s+(\w+)/).map { String($0.1) } ?? []
    }

    /// Reads a file again, for what the scan does not keep.
    func tokens<Result>(of path: String, _ body: (SwiftTokens) -> Result) throws -> Result {
        SwiftTokens.of(try Self.read(Paths.join(root, path)), body)
    }

    static func read(_ path: String) throws -> [UInt8] {
        let bytes = try Files.read(path, of: "source file")
        // UTF-16 would show no imports at all.
        guard !bytes.prefix(16).contains(0) else {
            throw InputError(file: path, "it is not UTF-8 text; save it with the UTF-8 encoding")
        }
        return bytes
    }

    private func firstIndex(from path: String) -> Int { files.partitionPoint { $0.path >= path } }
}

extension SourceTree.File.Role {
    fileprivate init(_ parts: [Glob.Part], imports: [Import]) {
        func isIn(_ folder: String) -> Bool { parts.dropLast().contains { $0.elementsEqual(folder.utf8) } }
        func isNamed(_ name: String) -> Bool { parts.last?.elementsEqual(name.utf8) == true }
        func hasImport(_ prefix: String) -> Bool {
            imports.contains { $0.module.utf8.starts(with: prefix.utf8) }
        }
        let hasPackageName = isNamed("Package.swift") || parts.last?.starts(with: "Package@swift-".utf8) == true
        if hasPackageName, hasImport("PackageDescription") || !isIn("Sources") {
            self = .packageManifest
        } else if isIn("ProjectDescriptionHelpers") {
            self = .tuistHelper
        } else if hasImport("ProjectDescription"), !isIn("Sources"), !isIn("Tests") {
            self = isNamed("Project.swift") && !isIn("Templates") ? .tuistProject : .tuistSetting
        } else {
            self = .source
        }
    }
}

import HNCFiles
import HNCSystem

extension SourceTree {
    /// What every package and project of the tree declares.
    /// - Parameter evaluating: Whether SwiftPM may run the packages' manifests.
    /// - Returns: One for each package, Tuist project and Xcode project.
    /// - Throws: If a file cannot be read.
    func manifests(evaluating: Bool) throws -> [Manifest] {
        let tuist = try tuistProjects()
        let readWhole = Set(tuist.filter { project in project.gap == nil }.map(\.folder))
        // What Tuist has generated may be out of date, and says nothing more.
        let xcode = xcodeProjects.filter { project in !readWhole.contains(project.folder) }
        return try packages(evaluating: evaluating) + tuist + xcode + ungeneratedProjects()
    }

    /// A package has all that any of its manifests declares, whichever version of Swift would read it.
    private func packages(evaluating: Bool) throws -> [Manifest] {
        let byFolder = Dictionary(grouping: files.filter { file in file.role == .packageManifest }, by: \.folder)
        return try Parallel.map(byFolder.keys.sorted()) { folder in
            let versions = byFolder[folder, default: []]
            var manifest = Manifest(path: versions[0].path, origin: .package)
            for file in versions {
                try tokens(of: file.path) { tokens in
                    PackageReader(ScriptParser.parse(tokens)).read(into: &manifest, isPopulated: isPopulated)
                }
            }
            guard evaluating else { return manifest }
            do {
                return try PackageDump(folder: Paths.join(root, folder.isEmpty ? "." : folder))
                    .manifest(replacing: manifest, isPopulated: isPopulated)
            } catch {
                manifest.gap = "\(error)"
                manifest.isDamaged = true
                return manifest
            }
        }
    }

    private func isPopulated(_ folder: String) -> Bool { !files(in: folder).isEmpty }

    private func tuistProjects() throws -> [Manifest] {
        var helpersByRoot: [String: ScriptDeclarations] = [:]
        return try files.filter { file in file.role == .tuistProject }.map { file in
            let top =
                Paths.upwards(from: file.folder).first { folder in
                    holds(Paths.resolve("Tuist.swift", in: folder))
                        || Files.isFolder(Paths.join(root, Paths.resolve("Tuist", in: folder)))
                } ?? ""
            let helpers = try helpersByRoot[top] ?? helpers(in: top)
            helpersByRoot[top] = helpers
            return try tokens(of: file.path) { tokens in
                var manifest = TuistReader(ScriptParser.parse(tokens), path: file.path, helpers: helpers, root: top)
                    .manifest
                manifest.projectName = Self.projectName(in: tokens, folder: file.folder)
                return manifest
            }
        }
    }

    private func helpers(in folder: String) throws -> ScriptDeclarations {
        var library = ScriptDeclarations()
        for file in files(in: folder) where file.role == .tuistHelper {
            library.add(try tokens(of: file.path) { tokens in ScriptParser.parse(tokens, isHelper: true) })
        }
        return library
    }

    /// The first `name:`, or else the folder's name.
    private static func projectName(in tokens: SwiftTokens, folder: String) -> String? {
        let label = tokens.indices.first { index in tokens.is(index, "name") && tokens.is(index + 1, ":") }
        let written = label.flatMap { label in tokens.kind(label + 2) == .plainString ? tokens.text(label + 2) : nil }
        return written ?? (folder.isEmpty ? nil : Paths.name(of: folder))
    }

    private func ungeneratedProjects() throws -> [Manifest] {
        try listing.specs.filter { spec in
            let folder = Paths.parent(of: spec)
            guard !xcodeProjects.contains(where: { project in project.folder == folder && project.gap == nil }) else {
                return false
            }
            // Other tools have a project.yml too.
            let text = String(decoding: try Files.read(Paths.join(root, spec)), as: UTF8.self)
            return text.contains("targets:") || text.contains("include:")
        }.map { spec in
            Manifest(path: spec, origin: .xcode, gap: "its Xcode project is not generated; run xcodegen first")
        }
    }
}

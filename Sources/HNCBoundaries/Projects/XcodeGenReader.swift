import HNCSupport

/// A spec of XcodeGen is not read. One whose project is not generated stands for targets that are unknown.
enum XcodeGenReader: ProjectReader {
    static func manifests(in tree: SourceTree, after known: [Manifest]) throws -> [Manifest] {
        try tree.listing.specs.filter { spec in
            let folder = Paths.parent(of: spec)
            guard !tree.xcodeProjects.contains(where: { $0.folder == folder && $0.gap == nil })
            else {
                return false
            }
            // Other tools have a project.yml too.
            let text = String(decoding: try Files.read(Paths.join(tree.root, spec)), as: UTF8.self)
            return text.contains("targets:") || text.contains("include:")
        }.map { spec in
            Manifest(path: spec, origin: .xcode, gap: "its Xcode project is not generated; run xcodegen first")
        }
    }
}

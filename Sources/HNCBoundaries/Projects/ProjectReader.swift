/// Reads one format of project. A new one conforms to this and is listed in `SourceTree.manifests()`.
protocol ProjectReader {
    /// One for each project of its format in the tree. `known` is what the readers before it have found.
    static func manifests(in tree: SourceTree, after known: [Manifest]) throws -> [Manifest]
}

extension SourceTree {
    /// What every package and project of the tree declares.
    func manifests() throws -> [Manifest] {
        let readers: [any ProjectReader.Type] = [
            PackageReader.self, TuistReader.self, XcodeProjects.self, XcodeGenReader.self,
        ]
        return try readers.reduce([]) { known, reader in try known + reader.manifests(in: self, after: known) }
    }
}

import HNCSupport

extension Import {
    /// The imports of files, and of the Swift files in folders.
    package static func all(atPaths paths: [String]) throws -> [(file: String, imports: [Import])] {
        let files = try paths.flatMap { path in
            Files.isFolder(path) ? try TreeListing(path).swiftFiles.map { Paths.join(path, $0) } : [path]
        }
        guard !files.isEmpty else { throw InputError("there are no Swift files in \(paths.joined(separator: ", "))") }
        return try Parallel.map(files) { ($0, all(in: try SourceTree.read($0))) }
    }
}

import HNCSupport

extension SourceCheck {
    /// The `scan.paths` for a project, relative to its folder. Empty if it has no HN selector.
    ///
    /// They are as wide as they can be, so that new files are scanned too. But declared code is taken to be about HN
    /// on less evidence, so they must not bring in a file that is about another site.
    package static func starterPaths(in folder: String, holding files: [String]) throws -> [String] {
        let now = ObservedPages()
        let topFolders = files.map { file in file.contains("/") ? String(file.prefix { $0 != "/" }) : "" }
        for candidates in [topFolders, files.map(Paths.parent(of:))] where !files.isEmpty {
            let paths = outermost(of: Set(candidates))
            let scan = try SourceScan(now: now, isDeclared: true).run(
                on: paths.map { Paths.join(folder, $0) })
            if scan.filesAboutSite.count == files.count { return paths }
        }
        return files.sorted()
    }

    /// Relative to the folder. The one with the most selectors comes first.
    package static func filesWithSelectors(in folder: String) throws -> [String] {
        try SourceScan(now: ObservedPages()).run(on: [folder]).filesAboutSite.map { Paths.relative($0, to: folder) }
    }

    private static func outermost(of folders: Set<String>) -> [String] {
        let kept = folders.filter { folder in !Paths.upwards(from: folder).dropFirst().contains(where: folders.contains)
        }
        return kept.sorted().map { $0.isEmpty ? "." : $0 }
    }
}

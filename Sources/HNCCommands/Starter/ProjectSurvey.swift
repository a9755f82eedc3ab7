import HNCScan
import HNCSupport

/// What `init` finds in a project's folder. Paths are relative to that.
struct ProjectSurvey {
    let folder: String
    let files: [String]
    /// Those of the `files` that hold selectors for HN.
    let scraperFiles: [String]

    init(of folder: String) throws {
        self.folder = folder
        files = Files.isFolder(folder) ? try Self.files(in: folder) : []
        scraperFiles = files.isEmpty ? [] : try SourceCheck.filesWithSelectors(in: folder)
    }

    /// An empty file may be the log of this very command.
    var isEmpty: Bool { !files.contains { Files.hasContent(Paths.join(folder, $0)) } }

    static func files(in folder: String) throws -> [String] {
        try FolderWalk.files(
            under: folder, entering: { _, name in !ForeignFolders.isCertain(name) }, named: { _ in true },
            unreadable: { _ in })
    }
}

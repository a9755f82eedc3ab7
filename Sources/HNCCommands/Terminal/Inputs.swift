import Checks
import HNCReporting
import HNCSupport

/// The files that a command must not write over: those that its command line or its config names.
struct Inputs: Sendable {
    /// A program that is run may read any of these, and no format of ours is stored in one.
    private static let sourceSuffixes = [
        ".py", ".js", ".mjs", ".cjs", ".ts", ".rb", ".php", ".pl", ".sh", ".go", ".rs", ".swift", ".java", ".kt", ".cs",
        ".c", ".cpp", ".yml", ".yaml", ".toml",
    ]

    private var files: [String]
    private var fixturesFolder: String?
    /// Asked only if a file to be written is there already.
    private var storedFiles: @Sendable () -> [String] = { [] }

    /// - Parameter written: The options whose files are to be written.
    init(of call: Invocation, besides written: [Option]) {
        let named = call.given.filter { given in !written.contains { $0.name == given.name } }
        files = call.operands + named.map(\.value) + [ConfigFile.name, call.configPath]
    }

    mutating func add(_ config: Config) {
        files += config.namedFiles
        fixturesFolder = Paths.absolute(config.store.fixturesFolder)
        storedFiles = { config.store.allFiles }
    }

    func contains(_ path: String) -> Bool {
        guard Files.hasContent(path) else { return false }
        if Self.sourceSuffixes.contains(where: path.hasSuffix) { return true }
        let place = Paths.absolute(path)
        return files.contains { Files.hasContent($0) && Paths.absolute($0) == place }
            || storedFiles().contains { Paths.absolute($0) == place }
    }

    /// Throws for one of these, or a file that has been read. An earlier report, which a scan reads too, may go.
    func requireFree(_ paths: [String]) throws {
        for path in paths where FolderWalk.isPage(path) {
            guard let fixturesFolder, Paths.folder(of: Paths.absolute(path)) == fixturesFolder else { continue }
            throw InputError(file: path, "a page in this folder would be taken for a fixture")
        }
        for path in paths where contains(path) || (Files.hasContent(path) && ReadFiles.contains(path)) {
            guard !FileKind.report.includes(path) else { continue }
            throw InputError(file: path, "it is an input or source code, so nothing can be written over it")
        }
    }
}

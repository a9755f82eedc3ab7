import Checks
import HNCFiles
import HNCReporting
import HNCText

/// The files that a command must not write over: those that its command line or its config names.
struct Inputs: Sendable {
    private var files: [String]
    /// Asked only if a file to be written is there already.
    private var storedFiles: @Sendable () -> [String] = { [] }

    /// - Parameter written: The options whose files are to be written.
    init(of call: Invocation, besides written: [Option]) {
        let named = call.given.filter { given in !written.contains { option in option.name == given.name } }
        files = call.operands + named.map(\.value) + [Config.defaultPath]
    }

    mutating func add(_ config: Config) {
        files += config.namedFiles
        storedFiles = { config.store.allFiles }
    }

    func contains(_ path: String) -> Bool {
        guard Files.hasContent(path) else { return false }
        let place = Paths.absolute(path)
        return files.contains { file in Files.hasContent(file) && Paths.absolute(file) == place }
            || storedFiles().contains { file in Paths.absolute(file) == place }
    }

    /// Throws for one of these, or a file that has been read. An earlier report, which a scan reads too, may go.
    func requireFree(_ paths: [String]) throws {
        for path in paths where contains(path) || (Files.hasContent(path) && ReadFiles.contains(path)) {
            guard (try? Files.text(path)).map(Format.isReport) != true else { continue }
            throw InputError(file: path, "it is an input, so nothing can be written over it")
        }
    }
}

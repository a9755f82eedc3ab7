import Checks
import HNCFiles
import HNCSystem
import HNCText

/// The files that `init` writes at the root of the user's repository, where GitHub and git look for them.
struct StarterWorkflows {
    private static let ignoredFolder = ".hncontract/"

    /// The folder that has `.git`, or without one the project's own.
    let root: String
    let action: String
    /// The config's path from the root, quoted for a shell.
    let configWord: String

    /// - Parameter repository: Where on GitHub hncontract is.
    init(in folder: String, configPath: String, repository: String) throws {
        let gitRoot = Paths.gitRoot(of: folder).map { path in Paths.relative(path, to: ".") }
        root = gitRoot.map { path in path.isEmpty ? "." : path } ?? folder
        let relative = Paths.relative(configPath, to: root)
        // GitHub would fill in an expression even inside quotes.
        guard relative == relative.printable, !relative.contains("${{") else {
            throw InputError(file: configPath, "a workflow cannot name this path")
        }
        configWord = relative.shellQuoted
        action = "\(repository)/.github/actions/hncontract@v\(productVersion)"
    }

    var configOption: String { configWord == Config.defaultPath ? "" : " --config \(configWord)" }

    /// By path.
    var workflows: [String: String] {
        let folder = Paths.join(root, ".github/workflows")
        return [folder + "/hncontract.yml": gate, folder + "/hncontract-monitor.yml": monitor]
    }

    /// Kept pages and the monitor's state belong in no commit.
    func ignoreWorkingFolder() throws {
        let path = Paths.join(root, ".gitignore")
        let old = Files.exists(path) ? try Files.read(path) : []
        let lines = String(decoding: old, as: UTF8.self).lines.map { line in line.trimmed.filter { sign in sign != "/" }
        }
        guard !lines.contains(String(Self.ignoredFolder.dropLast())) else { return }
        let lineBreak = old.contains(13) ? "\r\n" : "\n"
        let start = old.isEmpty || old.last == 10 ? "" : lineBreak
        try Files.write(old + (start + Self.ignoredFolder + lineBreak).utf8, to: path)
    }
}

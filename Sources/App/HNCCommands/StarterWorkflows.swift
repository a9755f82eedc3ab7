import Checks
import HNCFiles
import HNCSystem
import HNCText

/// The files that `init` writes at the root of the user's repository, where GitHub and git look for them.
struct StarterWorkflows {
    private static let ignoredFolder = ".hncontract/"

    /// The folder that has `.git`, or without one the project's own.
    let root: String
    private let values: [String: String]

    /// - Parameter repository: Where on GitHub hncontract is.
    init(in folder: String, configPath: String, config: Config, repository: String) throws {
        let folders = sequence(first: Paths.absolute(folder)) { path in path == "/" ? nil : Paths.folder(of: path) }
        let gitRoot = folders.first { path in Files.exists(Paths.join(path, ".git")) }
        let root =
            gitRoot.map { path in Paths.relative(path, to: ".") }.map { path in path.isEmpty ? "." : path } ?? folder
        func word(for path: String) throws -> String {
            let relative = Paths.relative(path, to: root)
            // GitHub would fill in an expression even inside quotes.
            guard relative == relative.printable, !relative.contains("${{") else {
                throw InputError(file: path, "a workflow cannot name this path")
            }
            return relative.shellQuoted
        }
        let configWord = try word(for: configPath)
        self.root = root
        values = [
            "%ACTION%": "\(repository)/.github/actions/hncontract@v\(productVersion)",
            "%CONFIG%": configWord == Config.defaultPath ? "" : " --config \(configWord)",
            "%SNAPSHOTS%": try word(for: config.store.snapshotsFolder),
        ]
    }

    /// By path.
    var workflows: [String: String] {
        let templates = [
            "hncontract-monitor": PackageResources.monitor_yml, "hncontract": PackageResources.pull_request_yml,
        ]
        let files = templates.map { name, template in
            let text = values.reduce(String(decoding: template, as: UTF8.self)) { text, value in
                text.replacing(literal: value.key, with: value.value)
            }
            return (Paths.join(root, ".github/workflows/\(name).yml"), text)
        }
        return Dictionary(uniqueKeysWithValues: files)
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

import HNCSupport

/// The workflows that `init` writes at the root of the user's repository, where GitHub looks for them.
struct StarterWorkflows {
    /// The folder that has `.git`, or without one the project's own.
    let root: String
    let action: String
    /// The config's path from the root, quoted for a shell.
    let configWord: String
    /// What builds the project's test, if it has a Swift parser.
    var testTool: StarterTest.Tool?

    /// - Parameter repository: Where on GitHub hncontract is.
    init(in folder: String, configPath: String, repository: String) throws {
        let gitRoot = Paths.gitRoot(of: folder).map { Paths.relative($0, to: ".") }
        root = gitRoot.map { $0.isEmpty ? "." : $0 } ?? folder
        let relative = Paths.relative(configPath, to: root)
        // GitHub would fill in an expression even inside quotes.
        guard relative == relative.printable, !relative.contains("${{") else {
            throw InputError(file: configPath, "a workflow cannot name this path")
        }
        configWord = relative.shellQuoted
        action = "\(repository)/.github/actions/hncontract@v\(productVersion)"
    }

    var configOption: String { configWord == ConfigFile.name ? "" : " --config \(configWord)" }

    /// By path.
    var workflows: [String: String] {
        let folder = Paths.join(root, ".github/workflows")
        return [folder + "/hncontract.yml": gate, folder + "/hncontract-monitor.yml": monitor]
    }

    /// What is left for the user to do, where some files were there already.
    func remarks(keeping kept: [String]) -> [String] {
        let old = workflows.keys.filter(kept.contains)
        let new = workflows.keys.filter { !kept.contains($0) }
        var remarks = old.sorted().filter { !isRun(by: (try? Files.text($0)) ?? "") }.map { path in
            "\(path) does not run this config. Add a job to it that gives hncontract --config \(configWord)."
        }
        guard !new.isEmpty else { return remarks }
        if action.hasPrefix("OWNER/") {
            remarks.append("In the two workflows, replace OWNER with the account that hosts hncontract on GitHub.")
        }
        return remarks + [
            "Once pushed, hncontract-monitor.yml fetches HN on a schedule. Read its first lines before you do."
        ]
    }

    private func isRun(by workflow: String) -> Bool {
        configOption.isEmpty ? !workflow.contains("--config") : workflow.contains(configWord)
    }
}

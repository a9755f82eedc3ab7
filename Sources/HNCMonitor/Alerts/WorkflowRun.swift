import HNCSupport

/// The run of a GitHub workflow in which the monitor is.
struct WorkflowRun: Sendable {
    let url: String
    /// The lines that fetch the pages which the starter's workflow has uploaded.
    let download: [String]

    init?(environment: [String: String]) {
        guard let server = environment["GITHUB_SERVER_URL"], let repository = environment["GITHUB_REPOSITORY"],
            let id = environment["GITHUB_RUN_ID"]
        else { return nil }
        url = "\(server)/\(repository)/actions/runs/\(id)"
        let words = ["gh", "run", "download", id, "--name", FailedPages.artifactName, "--dir", FailedPages.folder]
        download = [
            "# In your checkout, once \(FailedPages.folder) is rid of the pages of earlier alerts:",
            words.map(\.shellQuoted).joined(separator: " "),
        ]
    }
}

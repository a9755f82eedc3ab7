import HNCSupport
import Testing

extension Sandbox {
    /// Runs the script of one step of a workflow that `init` has written, as a runner would for pull request 1.
    func runStep(_ name: String, of workflow: String, environment: [String: String], before: String = "") async throws
        -> Result
    {
        let lines = try read(".github/workflows/" + workflow).lines
        let script = lines.drop { !$0.hasSuffix("name: \(name)") }.drop { !$0.hasSuffix("run: |") }.dropFirst()
            .prefix { $0.hasPrefix("          ") }
        try #require(!script.isEmpty)
        let variables = environment.map { "export \($0)=\($1)" } + ["export PULL=1", "set -eo pipefail", before]
        return await shell((variables + script).joined(separator: "\n"))
    }
}

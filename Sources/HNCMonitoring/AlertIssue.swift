import Findings
import HNCReporting
import HNCSupport

/// The one open issue that stands for an alert. A marker in its body identifies it, so a lost state file loses nothing.
struct AlertIssue {
    let number: Int
    let alert: MonitorState.Event
    let body: String

    static func find(on gitHub: GitHub) async throws -> AlertIssue? {
        func alert(of issue: JSON) -> MonitorState.Event? {
            guard issue["pull_request"] ?? .null == .null, issue["state"] != "closed" else { return nil }
            return [.broken, .blind].first { issue["body"]?.string?.hasPrefix(marker($0)) == true }
        }
        guard let found = try await gitHub.first(in: "issues?state=open&per_page=100", where: { alert(of: $0) != nil }),
            let number = found["number"]?.integer, let alert = alert(of: found)
        else { return nil }
        return AlertIssue(number: number, alert: alert, body: found["body"]?.string ?? "")
    }

    static func body(_ alert: MonitorState.Event, _ report: Report, runURL: String?) -> String {
        let advice =
            alert == .broken
            ? "A second fetch confirmed this. Mend the scraper with the `try` lines, then record the kept page as "
                + "a fixture."
            : "No run has been able to look for a while, so a break would go unnoticed. Do not work round a block."
        let run = runURL.map { " [The run](\($0)) holds the log and any failing pages." } ?? ""
        return "\(marker(alert))\n\(advice)\(run) This issue closes itself when the checks pass.\n\n"
            + MarkdownReport.render(report, limit: MarkdownReport.commentLimit)
    }

    private static func marker(_ alert: MonitorState.Event) -> String { "<!-- hncontract monitor: \(alert) -->" }
}

import Findings
import HNCSupport

/// Keeps one GitHub issue open for as long as an alert stands.
struct IssueChannel: AlertChannel {
    let name = "github"
    let gitHub: GitHub
    let runURL: String?
    /// Nil while there was no reason to look.
    private var lookup: Result<AlertIssue?, DeliveryError>?

    init(_ gitHub: GitHub, runURL: String?) {
        self.gitHub = gitHub
        self.runURL = runURL
    }

    mutating func recall(into state: inout MonitorState, isStateLost: Bool, _ report: Report) async throws {
        let isIdle = state.alert == nil && state.outbox[name] == nil
        guard isStateLost || !isIdle || report.verdict != .passed else { return }
        do {
            let issue = try await AlertIssue.find(on: gitHub)
            lookup = .success(issue)
            // An open issue that the state doesn't know means that the state was lost, and people were told.
            if let issue, isIdle {
                state.alert = issue.alert
                state.hasReportedBlindness = issue.alert == .blind
            }
        } catch let error as DeliveryError {
            lookup = .failure(error)
        }
    }

    /// Makes the issue show the state, whatever was or was not delivered before.
    func deliver(_ state: inout MonitorState, _ report: Report) async throws {
        guard let lookup else { return }
        let issue = try lookup.get()
        let news = state.outbox[name]?.last
        guard let alert = state.alert else {
            guard report.verdict == .passed || news?.event == .recovered else { return }
            if let issue {
                try await gitHub.write(
                    "PATCH", "issues/\(issue.number)", ["state": "closed", "state_reason": "completed"])
            }
            state.issue = nil
            return
        }
        let body = AlertIssue.body(alert, report, runURL: runURL)
        let content: JSON = ["title": .string(alert.headline), "body": .string(body)]
        guard let issue else {
            // Someone who closes the issue by hand has seen it.
            if state.issue == nil || news != nil {
                state.issue = try await gitHub.write("POST", "issues", content)["number"]?.integer
            }
            return
        }
        state.issue = issue.number
        // A run that could not look must not wipe out the account of a break.
        if body != issue.body, alert == .blind || report.verdict == .failed {
            try await gitHub.write("PATCH", "issues/\(issue.number)", content)
        }
        // An edit notifies nobody, so a different alert also gets a comment.
        if let news, news.event != issue.alert {
            try await gitHub.write(
                "POST", "issues/\(issue.number)/comments", ["body": .string(news.event.headline + ".")])
        }
    }
}

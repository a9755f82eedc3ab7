import Findings
import HNClient
import Support

/// Turns a run's report into an issue and messages. What a service does not accept stays in the state for next time.
package struct Monitor: Sendable {
    private static let gitHubChannel = "github"
    private static let outboxLimit = 20

    private let gitHub: GitHub?
    private let webhooks: [Webhook]
    private let courier: Courier
    private let runURL: String?
    private let patience: Int

    /// - Parameters:
    ///   - environment: Holds the token and the webhooks.
    ///   - patience: The seconds for which runs may be inconclusive before that is an alert.
    ///   - courier: Sends the requests.
    /// - Throws: If a channel is set up wrongly.
    package init(environment: [String: String], patience: Int, courier: Courier) throws {
        gitHub = try GitHub(environment: environment, courier: courier)
        webhooks = try Webhook.all(in: environment)
        self.courier = courier
        self.patience = patience
        let parts = ["GITHUB_SERVER_URL", "GITHUB_REPOSITORY", "GITHUB_RUN_ID"].compactMap { environment[$0] }
        runURL = parts.count == 3 ? "\(parts[0])/\(parts[1])/actions/runs/\(parts[2])" : nil
    }

    package var channels: [String] { (gitHub == nil ? [] : [Self.gitHubChannel]) + webhooks.map(\.service.rawValue) }

    /// What `deliver` would send, in words. It makes no request.
    package func preview(_ report: Report, state: MonitorState?) -> Finding {
        var state = state ?? MonitorState()
        guard let message = state.step(report, now: courier.now(), patience: patience) else {
            return Finding("monitor.dry-run", .note, "dry run: no change of state, so no message")
        }
        let destination = channels.isEmpty ? "no channel" : channels.joined(separator: ", ")
        return Finding(
            "monitor.dry-run", .note, "dry run: would tell \(destination): \(message.event.headline)",
            details: message.lines.map { .init("line", $0) })
    }

    package func deliver(_ report: Report, state stored: MonitorState?) async throws -> (
        state: MonitorState, checks: [Check]
    ) {
        var state = stored ?? MonitorState()
        var lookup: Result<AlertIssue?, DeliveryError>?
        let isQuiet =
            stored != nil && state.alert == nil && state.outbox[Self.gitHubChannel] == nil && report.verdict == .passed
        if let gitHub, !isQuiet {
            do {
                let issue = try await AlertIssue.find(on: gitHub)
                lookup = .success(issue)
                // An open issue that the state doesn't know means that the state was lost, and people were told.
                if let issue, state.alert == nil, state.outbox[Self.gitHubChannel] == nil {
                    (state.alert, state.hasReportedBlindness) = (issue.alert, issue.alert == .blind)
                }
            } catch let error as DeliveryError {
                lookup = .failure(error)
            }
        }
        if let message = state.step(report, now: courier.now(), patience: patience) {
            for channel in channels {
                state.outbox[channel] = (state.outbox[channel, default: []] + [message]).suffix(Self.outboxLimit)
            }
        }

        var checks: [Check] = []
        func attempt(_ channel: String, _ work: (inout MonitorState) async throws -> Void) async throws {
            do {
                try await work(&state)
                state.outbox[channel] = nil
                checks.append(Check("delivery \(channel)"))
            } catch let error as DeliveryError {
                state.outbox[channel] = state.outbox[channel] ?? []
                let message = "could not deliver to \(channel): \(error); the next run tries again"
                checks.append(Check("delivery \(channel)", [Finding("monitor.delivery", .error, message)]))
            }
        }
        if let gitHub, let lookup {
            try await attempt(Self.gitHubChannel) { try await reconcile(lookup.get(), report, &$0, on: gitHub) }
        }
        for webhook in webhooks where state.outbox[webhook.service.rawValue] != nil {
            try await attempt(webhook.service.rawValue) { state in
                while let message = state.outbox[webhook.service.rawValue]?.first {
                    try await webhook.send(message, by: courier)
                    state.outbox[webhook.service.rawValue]?.removeFirst()
                }
            }
        }
        // Having delivered is no evidence about HN, so only a failure enters the verdict.
        return (state, checks.filter { $0.verdict == .failed })
    }

    /// Makes the issue show the state, whatever was or was not delivered before.
    private func reconcile(_ issue: AlertIssue?, _ report: Report, _ state: inout MonitorState, on gitHub: GitHub)
        async throws
    {
        let news = state.outbox[Self.gitHubChannel]?.last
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

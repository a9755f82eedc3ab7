import Findings
import HNCClient
import HNCSupport

/// Turns a run's report into an issue and messages. What a service does not accept stays in the state for next time.
package struct Monitor: Sendable {
    private static let outboxLimit = 20

    private let channels: [any AlertChannel]
    private let courier: Courier
    private let patience: Int

    /// - Parameters:
    ///   - environment: Holds the token and the webhooks.
    ///   - patience: The seconds for which runs may be inconclusive before that is an alert.
    ///   - courier: Sends the requests.
    /// - Throws: If a channel is set up wrongly.
    package init(environment: [String: String], patience: Int, courier: Courier) throws {
        let parts = ["GITHUB_SERVER_URL", "GITHUB_REPOSITORY", "GITHUB_RUN_ID"].compactMap { name in environment[name] }
        let runURL = parts.count == 3 ? "\(parts[0])/\(parts[1])/actions/runs/\(parts[2])" : nil
        var channels: [any AlertChannel] = []
        if let gitHub = try GitHub(environment: environment, courier: courier) {
            channels.append(IssueChannel(gitHub, runURL: runURL))
        }
        self.channels = channels + (try Webhook.all(in: environment, courier: courier))
        self.courier = courier
        self.patience = patience
    }

    package var channelNames: [String] { channels.map(\.name) }

    /// What `deliver` would send, in words. It makes no request.
    package func preview(_ report: Report, state: MonitorState?) -> Finding {
        var state = state ?? MonitorState()
        guard let message = state.step(report, now: courier.now(), patience: patience) else {
            return Finding("monitor.dry-run", .note, "dry run: no change of state, so no message")
        }
        let destination = channels.isEmpty ? "no channel" : channelNames.joined(separator: ", ")
        return Finding(
            "monitor.dry-run", .note, "dry run: would tell \(destination): \(message.event.headline)",
            details: message.lines.map { .init("line", $0) })
    }

    package func deliver(_ report: Report, state stored: MonitorState?) async throws -> (
        state: MonitorState, checks: [Check]
    ) {
        var state = stored ?? MonitorState()
        var channels = channels
        for index in channels.indices {
            try await channels[index].recall(into: &state, isStateLost: stored == nil, report)
        }
        if let message = state.step(report, now: courier.now(), patience: patience) {
            for name in channelNames {
                state.outbox[name] = (state.outbox[name, default: []] + [message]).suffix(Self.outboxLimit)
            }
        }

        // Having delivered is no evidence about HN, so only a failure enters the verdict.
        var failures: [Check] = []
        for channel in channels {
            do {
                try await channel.deliver(&state, report)
                state.outbox[channel.name] = nil
            } catch let error as DeliveryError {
                state.outbox[channel.name] = state.outbox[channel.name] ?? []
                let message = "could not deliver to \(channel.name): \(error); the next run tries again"
                failures.append(Check("delivery \(channel.name)", [Finding("monitor.delivery", .error, message)]))
            }
        }
        return (state, failures)
    }
}

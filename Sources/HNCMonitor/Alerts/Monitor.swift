import Findings

/// Turns a run's report into an issue and messages.
///
/// What is to be sent is stored before it is sent, and struck off after. So a crash at any point repeats one message at
/// most, and loses none.
package struct Monitor: Sendable {
    private let keeper: IssueKeeper?
    private let channels: [any AlertChannel]
    private let retryingClient: RetryingClient
    private let patience: Int
    private let scope: MonitorScope

    /// - Parameters:
    ///   - environment: Holds the token and the webhooks.
    ///   - scope: What it looks at. It ends no alert for anything else.
    ///   - patience: The seconds for which a route may go unseen before that is an alert.
    ///   - retryingClient: Sends the requests.
    /// - Throws: If a channel is set up wrongly.
    package init(
        environment: [String: String], scope: MonitorScope = MonitorScope(), patience: Int,
        retryingClient: RetryingClient
    ) throws {
        self.scope = scope
        keeper = try GitHub(environment: environment, retryingClient: retryingClient).map { gitHub in
            IssueKeeper(gitHub, run: WorkflowRun(environment: environment))
        }
        channels = try Webhook.all(in: environment, retryingClient: retryingClient)
        self.retryingClient = retryingClient
        self.patience = patience
    }

    package var channelNames: [String] { (keeper == nil ? [] : [IssueKeeper.channel]) + channels.map(\.name) }

    /// What `deliver` would send, in words. It makes no request.
    package func preview(_ report: Report, state stored: MonitorState?) -> [Finding] {
        var state = stored ?? MonitorState()
        let channel = channelNames.first ?? "no channel"
        state.step(report, scope: scope, channels: [channel], now: retryingClient.now(), patience: patience)
        guard let messages = state.outbox[channel], !messages.isEmpty else {
            return [Finding(.monitor.member("dry-run"), .note, "dry run: no change of state, so no message")]
        }
        let destination = ([channel] + channelNames.dropFirst()).joined(separator: ", ")
        return messages.map { message in
            let lines = message.lines.map { Finding.Detail("line", $0) }
            return Finding(
                .monitor.member("dry-run"), .note, "dry run: would tell \(destination): \(message.headline)",
                details: lines)
        }
    }

    /// Returns the new state, and a check for each delivery that failed. Having delivered is no evidence about HN.
    package func deliver(_ report: Report, state stored: MonitorState?, store: some StateStore) async throws -> (
        state: MonitorState, checks: [Check]
    ) {
        var state = stored ?? MonitorState()
        var keeper = keeper
        var gitHubFailure = try await failure { try await keeper?.recall(into: &state) }
        state.step(report, scope: scope, channels: channelNames, now: retryingClient.now(), patience: patience)
        let isSaved = store.save(state) == nil
        if gitHubFailure == nil { gitHubFailure = try await failure { try await keeper?.announce(&state, report) } }
        _ = store.save(state)

        var checks: [Check] = []
        let isRemembered = isSaved || (keeper?.issue != nil && gitHubFailure == nil)
        for channel in channels where state.outbox[channel.name]?.isEmpty == false {
            let failure = try await failure {
                guard isRemembered else {
                    throw DeliveryError(description: "nothing could remember it, so each run would repeat it")
                }
                try await empty(outboxOf: channel, &state, link: keeper?.link, store: store)
            }
            if let failure { checks.append(Self.check(of: channel.name, failure, .error)) }
        }

        if gitHubFailure == nil { gitHubFailure = try await failure { try await keeper?.settle(&state, report) } }
        _ = store.save(state)
        // With nothing to say or to close, GitHub's trouble is none of ours.
        let isIdle = state.alert == nil && state.issue == nil && state.outbox[IssueKeeper.channel] == nil
        if let gitHubFailure {
            checks.insert(Self.check(of: IssueKeeper.channel, gitHubFailure, isIdle ? .warning : .error), at: 0)
        }
        return (state, checks)
    }

    private func empty(
        outboxOf channel: any AlertChannel, _ state: inout MonitorState, link: String?, store: some StateStore
    ) async throws {
        while let message = state.outbox[channel.name]?.first {
            try await channel.send(message, link: link)
            state.outbox[channel.name]?.removeFirst()
            if state.outbox[channel.name]?.isEmpty == true { state.outbox[channel.name] = nil }
            _ = store.save(state)
        }
    }

    private func failure(of work: () async throws -> Void) async throws -> DeliveryError? {
        do {
            try await work()
            return nil
        } catch let error as DeliveryError {
            return error
        }
    }

    private static func check(of channel: String, _ failure: DeliveryError, _ severity: Finding.Severity) -> Check {
        let message = "could not deliver to \(channel): \(failure); the next run tries again"
        return Check("delivery \(channel)", [Finding(.monitor.member("delivery"), severity, message)])
    }
}

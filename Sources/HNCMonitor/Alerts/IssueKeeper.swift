import Findings
import HNCSupport

/// Keeps one GitHub issue open for as long as an alert stands. The issue is also the monitor's second memory.
struct IssueKeeper: Sendable {
    static let channel = "github"

    private var gitHub: GitHub
    private let run: WorkflowRun?
    /// Ours. It may have been closed by hand.
    private(set) var issue: AlertIssue?
    /// Other open issues of ours, which runs on other machines opened at the same moment.
    private var twins: [Int] = []

    init(_ gitHub: GitHub, run: WorkflowRun?) {
        self.gitHub = gitHub
        self.run = run
    }

    var link: String? { issue.map { $0.url ?? gitHub.address(ofIssue: $0.number) } }

    /// Finds our issue, and takes over its record if the state has missed that.
    mutating func recall(into state: inout MonitorState) async throws {
        try await findOpenIssues(knownTo: state)
        if issue == nil { try await findIssue(of: &state) }
        // An old state may be from before the issue of an alert that has since ended.
        if issue == nil, state.alert != nil { issue = try await lastEndedIssue(after: state.issue ?? 0) }
        guard let issue else { return }
        if let record = issue.record {
            guard record.stamp != state.stamp else { return }
            state.stamp = record.stamp
            state.causes = record.causes
            state.told = record.told
            state.outbox = [:]
        } else if issue.isOpen, state.alert == nil, state.issue == nil, state.causes.isEmpty, state.outbox.isEmpty {
            state.assume(standing: issue.alert)
        }
        state.issue = issue.number
    }

    /// Opens the issue, or comments on it, for each new cause. An edit alone would notify nobody.
    mutating func announce(_ state: inout MonitorState, _ report: Report) async throws {
        let news = state.outbox[Self.channel, default: []].filter { message in
            message.causes.contains { state.causes[$0] != nil }
        }
        if let alert = state.alert, issue?.isOpen != true {
            // Someone who has closed it by hand has seen all but the news.
            if !news.isEmpty || state.issue == nil || issue?.alert == .recovered {
                try await open(alert, &state, report)
            }
        } else if let issue, state.alert != nil {
            for message in news {
                let text = ([message.headline + "."] + message.lines.map { "    " + $0 }).joined(
                    separator: "\n\n")
                try await gitHub.write("POST", "issues/\(issue.number)/comments", ["body": .string(text)])
                state.outbox[Self.channel]?.removeAll { $0 == message }
            }
        }
        state.outbox[Self.channel] = nil
    }

    /// Makes the issue show the state, and closes it if nothing stands. It comes last, when all has been told.
    mutating func settle(_ state: inout MonitorState, _ report: Report) async throws {
        for twin in twins {
            try await gitHub.write("PATCH", "issues/\(twin)", ["state": "closed", "state_reason": "not_planned"])
        }
        defer { if state.alert == nil, issue?.alert ?? .recovered == .recovered { state.issue = nil } }
        guard let issue else { return }
        let alert = state.alert ?? .recovered
        let record = AlertIssue.Record(of: state, in: gitHub.repository)
        // A run that could not look must not wipe out the account of a break.
        let isTelling = alert == .blind || (state.alert != nil && report.verdict == .failed)
        let account =
            isTelling && issue.isOpen ? AlertIssue.account(of: alert, state, report, run: run) : issue.account
        var content = ["body": AlertIssue.body(alert, record, account: account)]
        if state.alert != nil, issue.awaitsTitleOfBreak { content["title"] = .string(alert.headline(state.impact)) }
        if state.alert == nil, issue.isOpen {
            content["state"] = "closed"
            content["state_reason"] = "completed"
        }
        guard content["state"] != nil || alert != issue.alert || account != issue.account || !record.says(issue.record)
        else { return }
        try await gitHub.write("PATCH", "issues/\(issue.number)", .object(content))
        self.issue?.update(alert, record, account: account)
        state.stamp = record.stamp
    }

    private mutating func open(_ alert: Event, _ state: inout MonitorState, _ report: Report) async throws {
        var told = state
        told.outbox[Self.channel] = nil
        let record = AlertIssue.Record(of: told, in: gitHub.repository)
        if let closed = issue, closed.alert != .recovered {
            // An older state file may still lead to the closed one, which must then not claim that anything was told.
            let blank = AlertIssue.Record(of: MonitorState(), in: gitHub.repository)
            let body = AlertIssue.body(.recovered, blank, account: closed.account)
            try await gitHub.write("PATCH", "issues/\(closed.number)", ["body": body])
            state.stamp = blank.stamp
        }
        let body = AlertIssue.body(alert, record, account: AlertIssue.account(of: alert, state, report, run: run))
        var created =
            try await gitHub.write("POST", "issues", ["title": .string(alert.headline(state.impact)), "body": body])
            .object ?? [:]
        created["body"] = body
        guard let own = AlertIssue(.object(created)) else {
            throw DeliveryError(description: "GitHub did not say which issue it opened")
        }
        issue = own
        state.issue = own.number
        state.stamp = record.stamp
        state.outbox[Self.channel] = nil
        try await findOpenIssues(knownTo: state)
        state.issue = issue?.number
    }

    /// Looks up the state's number. Whoever has removed that issue has seen it, as if they had closed it. Any other
    /// number that is not ours here is forgotten: the state may come from another repository.
    private mutating func findIssue(of state: inout MonitorState) async throws {
        guard let number = state.issue else { return }
        switch try await gitHub.issue(number) {
        case .found(let json): issue = try await ownIssue(json, knownTo: state)
        case .removed: return
        case .unknown: break
        }
        if issue == nil { state.issue = nil }
    }

    private mutating func lastEndedIssue(after number: Int) async throws -> AlertIssue? {
        var last: AlertIssue?
        for json in try await gitHub.item("issues?state=closed&per_page=100")?.array ?? [] {
            guard let found = AlertIssue(json), !found.isOpen, found.alert == .recovered,
                found.number > last?.number ?? number
            else { continue }
            last = try await ownIssue(json, knownTo: MonitorState()) ?? last
        }
        return last
    }

    /// The oldest is the one to keep.
    private mutating func findOpenIssues(knownTo state: MonitorState) async throws {
        var own: [AlertIssue] = []
        for json in try await gitHub.all(in: "issues?state=open&per_page=100") {
            if let found = try await ownIssue(json, knownTo: state), found.isOpen { own.append(found) }
        }
        own.sort { $0.number < $1.number }
        issue = own.first ?? issue
        twins = own.dropFirst().map(\.number)
    }

    /// Nil unless we opened it, and in this repository. Anyone can copy our marker, and a number proves nothing.
    private mutating func ownIssue(_ json: JSON, knownTo state: MonitorState) async throws -> AlertIssue? {
        guard let found = AlertIssue(json) else { return nil }
        let isKnown = found.number == state.issue
        if isKnown, let record = found.record, record.stamp == state.stamp { return found }
        // An App's token has no owner to compare the author with.
        let isByKnownApp = isKnown && (json["user"]?["login"]?.string ?? "").hasSuffix("[bot]")
        if !isByKnownApp, try await !gitHub.wrote(json) { return nil }
        guard let origin = found.record?.repository else { return found }
        return await gitHub.isNamed(origin, having: json) ? found : nil
    }
}

import Findings
import HNCClient
import HNCFiles
import Testing

@testable import HNCMonitoring
@testable import TestHelpers

struct IssueKeeperTests {
    let gitHub = Shared(GitHubStandIn.State())

    var states: [JSON?] { gitHub.value.issues.map { issue in issue["state"] } }

    /// One run of the monitor that finds these causes, in the order in which `Monitor` takes the steps.
    func run(_ causes: String..., state: inout MonitorState) async throws {
        let transport: Transport = { [gitHub] request in
            let listing = request.url.query?.contains("closed") == true ? "closed" : "open"
            let reply = gitHub.update { gitHub in
                gitHub.answer(request.method, request.url.path, listing: listing, page: nil, body: request.body ?? [])
            }
            return HTTPResponse(status: reply.status, body: try JSON.text(reply.body).bytes)
        }
        let environment = [
            "GITHUB_TOKEN": "token", "GITHUB_REPOSITORY": "team/app", "GITHUB_API_URL": "https://api.invalid",
        ]
        let api = try GitHub(environment: environment, retryingClient: RetryingClient(transport: transport, now: { 0 }))
        var keeper = IssueKeeper(try #require(api), runURL: nil)
        let report = Report([Check("drift", causes.map { Finding(.driftLost, .error, $0, cause: $0) })], summary: "")
        try await keeper.recall(into: &state)
        state.step(report, channels: [IssueKeeper.channel], now: 0, patience: .max)
        try await keeper.announce(&state, report)
        try await keeper.settle(&state, report)
    }

    @Test func oneIssueOpensGetsEachNewCauseOnceAndCloses() async throws {
        var state = MonitorState()
        try await run("a", state: &state)
        for _ in 0..<2 { try await run("a", "b", state: &state) }
        #expect(states == ["open"])
        #expect(gitHub.value.comments.map { comment in comment["body"]?.string?.hasSuffix("    b") } == [true])
        try await run(state: &state)
        #expect(states == ["closed"])
        #expect(state.issue == nil)
    }

    @Test func aLostStateIsTakenBackFromTheIssue() async throws {
        var (first, second) = (MonitorState(), MonitorState())
        try await run("a", state: &first)
        try await run("a", state: &second)
        #expect(states == ["open"])
        #expect(gitHub.value.comments == [])
        #expect(second.issue == 1)
    }

    @Test func anIssueClosedByHandStaysClosedUntilThereIsNews() async throws {
        var state = MonitorState()
        try await run("a", state: &state)
        gitHub.update { gitHub in gitHub.issues[0]["state"] = "closed" }
        try await run("a", state: &state)
        #expect(states == ["closed"])
        try await run("a", "b", state: &state)
        #expect(states == ["closed", "open"])
    }

    @Test(arguments: [("github-actions[bot]", "closed"), ("stranger", "open")])
    func aTwinIsClosedOnlyIfItIsOurs(author: String, fate: String) async throws {
        var state = MonitorState()
        try await run("a", state: &state)
        gitHub.update { gitHub in
            gitHub.issues.append(
                gitHub.issues[0].merging(["number": JSON(2), "user": ["login": .string(author)]]) { $1 })
        }
        try await run("a", state: &state)
        #expect(states == ["open", .string(fate)])
    }
}

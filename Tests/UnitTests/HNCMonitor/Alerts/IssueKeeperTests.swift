import Findings
import HNCSupport
import Testing

@testable import HNCMonitor
@testable import HNCRun
@testable import TestHelpers

struct IssueKeeperTests {
    let gitHub = Shared(GitHubStandIn.State())
    /// Replies that take the place of the stand-in's, by path.
    let overrides = Shared<[String: HTTPResponse]>([:])

    var states: [JSON?] { gitHub.value.issues.map { issue in issue["state"] } }

    /// One run of the monitor that finds these causes, in the order in which `Monitor` takes the steps.
    func run(_ causes: String..., in repository: String = "team/app", state: inout MonitorState) async throws {
        let transport: Transport = { [gitHub, overrides] request in
            if let reply = overrides.value[request.url.path] { return reply }
            let listing = request.url.query?.contains("closed") == true ? "closed" : "open"
            let reply = gitHub.update { gitHub in
                gitHub.answer(request.method, request.url.path, listing: listing, page: nil, body: request.body ?? [])
            }
            return HTTPResponse(status: reply.status, body: try JSON.text(reply.body).bytes)
        }
        let environment = [
            "GITHUB_TOKEN": "token", "GITHUB_REPOSITORY": repository, "GITHUB_API_URL": "https://api.invalid",
        ]
        let api = try GitHub(environment: environment, retryingClient: RetryingClient(transport: transport, now: { 0 }))
        var keeper = IssueKeeper(try #require(api), run: nil)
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

    func redirect(_ path: String, to target: String) {
        overrides.update { $0[path] = HTTPResponse(status: 301, headers: ["location": target]) }
    }

    @Test(arguments: [1, 2]) func aTransferredIssueIsLeftWhereItIsAndNoOtherIsTouched(newNumber: Int) async throws {
        gitHub.update { $0.issues = [["number": JSON(1), "state": "open", "body": "Crash on launch"]] }
        var state = MonitorState()
        try await run("a", state: &state)
        var moved = gitHub.value.issues[1]
        moved["number"] = JSON(newNumber)
        gitHub.update { $0.issues[1] = [:] }
        redirect("/repos/team/app/issues/2", to: "/repositories/9/issues/\(newNumber)")
        let reply = HTTPResponse(status: 200, body: try JSON.text(moved).bytes)
        overrides.update { $0["/repositories/9/issues/\(newNumber)"] = reply }
        let before = gitHub.value.issues
        try await run("a", state: &state)
        try await run(state: &state)
        #expect(gitHub.value.issues == before)
        #expect(gitHub.value.comments == [])
        #expect(state.issue == nil)
    }

    @Test func aDeletedIssueIsNotReplacedByAnOlderOne() async throws {
        var state = MonitorState()
        try await run("a", state: &state)
        try await run(state: &state)
        try await run("a", state: &state)
        gitHub.update { $0.issues[1] = [:] }
        overrides.update { $0["/repos/team/app/issues/2"] = HTTPResponse(status: 410) }
        let before = gitHub.value.issues
        try await run("a", state: &state)
        #expect(gitHub.value.issues == before)
        try await run("a", "b", state: &state)
        #expect(states == ["closed", nil, "open"])
    }

    @Test(arguments: ["Crash on launch", "<!-- hncontract monitor: broken -->"])
    func aStateFromAnotherRepositoryLeadsToNoIssueHere(body: String) async throws {
        var state = MonitorState()
        try await run("a", in: "team/other", state: &state)
        let theirs: [String: JSON] = [
            "number": JSON(1), "state": "open", "body": .string(body), "user": ["login": "ada"],
        ]
        gitHub.update { $0.issues = [theirs] }
        try await run("a", state: &state)
        try await run(state: &state)
        #expect(gitHub.value.issues[0] == theirs)
        #expect(states == ["open", "closed"])
    }

    @Test(arguments: [(false, "open"), (true, "closed")])
    func anIssueOpenedUnderAnotherNameIsOursOnlyAfterARenaming(isRenamed: Bool, fate: String) async throws {
        var first = MonitorState()
        try await run("a", in: "team/old", state: &first)
        if isRenamed {
            for path in ["issues", "issues/1"] { redirect("/repos/team/old/" + path, to: "/repositories/7/" + path) }
        } else {
            overrides.update { $0["/repos/team/old/issues/1"] = HTTPResponse(status: 403) }
        }
        var second = MonitorState()
        try await run(state: &second)
        #expect(states == [.string(fate)])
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

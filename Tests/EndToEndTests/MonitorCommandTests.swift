import HNCSupport
import Testing

@testable import HNCRun
@testable import TestHelpers

struct MonitorCommandTests {
    let page = Shared(LiveTests.changed)
    let sandbox: Sandbox
    let gitHub: GitHubStandIn
    let site: StandIn
    let hook: StandIn

    init() throws {
        sandbox = try Sandbox()
        gitHub = try GitHubStandIn()
        site = try StandIn { [page] _, connection, _ in connection.respond(200, body: page.value.utf8) }
        hook = try StandIn { _, connection, _ in connection.respond(200, body: "ok".utf8) }
    }

    func monitor(_ options: String..., environment: [String: String] = [:]) async -> Sandbox.Result {
        let channels = gitHub.environment.merging(["HNCONTRACT_DISCORD_WEBHOOK": hook.url + "/hookSecret"]) { $1 }
        return await sandbox.run(
            ["monitor", "best", "--state", "state.json", "--base-url", site.url] + options,
            environment: channels.merging(environment) { $1 })
    }

    @Test func anAlertListsTheLinesThatRestOnTheChange() async throws {
        try sandbox.write("hncontract.json", #"{ "scan": { "paths": ["app"] } }"#)
        try sandbox.write("app/hn.py", ScanCommandTests.alive)
        page.update { $0 = ScanCommandTests.renamed }
        #expect(await monitor().code == 1)
        #expect(gitHub.ownIssues.first?["body"]?.string?.contains("app/hn.py:2") == true)
        #expect(hook.requests.contains { String(decoding: $0.body, as: UTF8.self).contains("hn.py:2") })
    }

    @Test func breakBreakLostStateAndRecoveryGiveOneIssue() async throws {
        gitHub.state.update { $0.rateLimitedRequests = 1 }
        #expect(await monitor().code == 1)
        page.update { $0 = $0.changing("subline", to: "byline") }
        #expect(await monitor().code == 1)
        #expect(gitHub.ownIssues.first?["body"]?.string?.contains("span.subline") == true)
        try Files.remove(sandbox["state.json"])
        #expect(await monitor().code == 1)
        page.update { $0 = "Sorry." }
        #expect(await monitor().code == 3)
        #expect(gitHub.ownIssues.map { $0["state"] } == ["open"])
        page.update { $0 = LiveTests.healthy }
        #expect(await monitor().code == 0)
        #expect(gitHub.ownIssues.map { $0["state"] } == ["closed"])
        #expect(hook.requests.map(\.target) == Array(repeating: "/hookSecret?wait=true", count: 3))
        let writes = gitHub.server.requests.count { $0.method != "GET" }
        #expect(await monitor().code == 0)
        #expect(gitHub.server.requests.count { $0.method != "GET" } == writes)
    }

    @Test func aFailedDeliveryFailsTheRunAndIsTriedAgain() async throws {
        #expect(await monitor().code == 1)
        page.update { $0 = LiveTests.healthy }
        gitHub.state.update { $0.isDown = true }
        let result = await monitor()
        #expect(result.code == 1, "\(result)")
        #expect(result.output.contains("could not deliver to github: status 500"))
        gitHub.state.update { $0.isDown = false }
        #expect(await monitor().code == 0)
        #expect(gitHub.ownIssues.map { $0["state"] } == ["closed"])
        #expect(hook.requests.count == 2)
    }

    @Test func blindnessOpensAnIssueThatABreakTakesOver() async throws {
        page.update { $0 = "Sorry." }
        for _ in 1...2 { #expect(await monitor("--inconclusive-hours", "0").code == 3) }
        #expect(gitHub.ownIssues.map { $0["title"] } == ["hncontract cannot see Hacker News"])
        page.update { $0 = LiveTests.changed }
        #expect(await monitor().code == 1)
        #expect(
            gitHub.ownIssues.map { $0["title"] } == [
                "Hacker News changed, and it is not known whether your code is affected"
            ])
        #expect(hook.requests.count == 2)
    }

    @Test func aDryRunSendsNothing() async throws {
        let result = await monitor("--dry-run")
        #expect(result.code == 1)
        #expect(result.output.contains("would tell github, discord"))
        #expect(gitHub.server.requests.isEmpty)
        #expect(hook.requests.isEmpty)
        #expect(!Files.exists(sandbox["state.json"]))
    }

    @Test func noSecretReachesAFileALogOrAnotherHost() async throws {
        page.update { html in
            html = sample("newest").changing("signedinuser", to: "reader_77").changing(
                "auth=scrubbed", to: "auth=authSecret"
            )
            .changing("newest", to: "best").changing("up_", to: "vote_").changing("<title>", to: "<title>cookieSecret")
        }
        gitHub.state.update { $0.isDown = true }
        let environment = ["HNCONTRACT_COOKIE": "reader_77&cookieSecret", "GITHUB_STEP_SUMMARY": "summary.md"]
        let result = await monitor(
            "--verbose", "--format", "github", "--format", "html=r.html", "--format", "json=r.json",
            environment: environment)
        #expect(result.code == 1)
        #expect(result.errors.contains("\"event\":\"request\""))
        #expect(site.requests.allSatisfy { $0.headers["cookie"] == "user=reader_77&cookieSecret" })
        #expect((hook.requests + gitHub.server.requests).allSatisfy { $0.headers["cookie"] == nil })
        let files = try sandbox.contents()
        #expect(files.count == 5)
        for text in files.values + [result.description]
            + hook.requests.map({ String(decoding: $0.body, as: UTF8.self) })
        {
            #expect(
                !["cookieSecret", "authSecret", "hookSecret", "reader_77", GitHubStandIn.token].contains(
                    where: text.contains))
        }
    }

    @Test func eachKeyHasItsOwnComment() async throws {
        for (key, text) in [("a", "first"), ("a --> b", "second"), ("a", "third")] {
            try sandbox.write("r.md", text)
            _ = await sandbox.run("comment", "--pull", "1", "--key", key, "r.md", environment: gitHub.environment)
        }
        let texts = gitHub.state.value.comments.dropFirst(3).map { $0["body"]?.string?.split(separator: "-->\n").last }
        #expect(texts == ["third", "second"])
    }

    @Test func aPullRequestGetsOneCommentThatFits() async throws {
        try sandbox.write("long.md", String(repeating: "\n\n**error** in a", count: 9000))
        try sandbox.write("short.md", "passed")
        #expect(
            await sandbox.run("comment", "--pull", "1", "--only-update", "short.md", environment: gitHub.environment)
                .code == 0)
        #expect(gitHub.state.value.comments.count == 3)
        for file in ["long.md", "short.md"] {
            #expect(await sandbox.run("comment", "--pull", "1", file, environment: gitHub.environment).code == 0)
        }
        #expect(gitHub.state.value.comments.dropFirst(3).map { $0["body"] } == ["<!-- hncontract report -->\npassed"])
    }
}

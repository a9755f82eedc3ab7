import Foundation
import HNCSupport
import Testing

@testable import HNCRun
@testable import TestHelpers

/// Alerts under the troubles that a real schedule meets.
struct AlertTests {
    let world: MonitorCommandTests

    init() throws { world = try MonitorCommandTests() }

    var messages: [String] { world.hook.requests.map { String(decoding: $0.body, as: UTF8.self) } }

    @Test func aSecondBreakIsToldWithALinkEvenAfterTheIssueWasClosedByHand() async throws {
        world.gitHub.state.update { $0.isRenamed = true }
        _ = await world.monitor()
        world.gitHub.state.update { $0.issues[$0.issues.count - 1]["state"] = "closed" }
        _ = await world.monitor()
        #expect(world.gitHub.ownIssues.count == 1)
        world.page.update { $0 = $0.changing("sitestr", to: "sitename") }
        _ = await world.monitor()
        #expect(world.gitHub.ownIssues.map { $0["state"] } == ["closed", "open"])
        #expect(messages.map { $0.contains("sitestr") } == [false, true])
        #expect(messages.last?.contains("github.com/team/app/issues/7") == true)
    }

    @Test func twoRunsAtOnceAlertOnce() async throws {
        async let first = world.monitor()
        async let second = world.monitor()
        #expect(await [first.code, second.code] == [1, 1])
        #expect(world.gitHub.ownIssues.count == 1)
        #expect(messages.count == 1)
    }

    @Test(arguments: ["", #"{"version": 1, "outb"#])
    func aSpoiledStateIsSetAside(text: String) async throws {
        try world.sandbox.write("state.json", text)
        #expect(await world.monitor().output.contains("set aside as state.json.spoiled"))
        #expect(try world.sandbox.read("state.json.spoiled") == text)
        #expect(messages.count == 1)
    }

    @Test func aFileOfTheUsersIsNeitherSetAsideNorReplacedByASpoiledState() async throws {
        try world.sandbox.write("state.json", #"{"name": "app"}"#)
        #expect(await world.monitor().code == 2)
        try world.sandbox.write("state.json.spoiled", world.sandbox.read("state.json"))
        try world.sandbox.write("state.json", #"{"version": 1, "outb"#)
        #expect(await world.monitor().output.contains("was ignored"))
        #expect(try world.sandbox.read("state.json.spoiled") == #"{"name": "app"}"#)
    }

    @Test func aStateThatCannotBeWrittenRepeatsNothingAndIsReported() async throws {
        try world.sandbox.write("file", "")
        let arguments = ["monitor", "best", "--state", "file/state.json", "--base-url", world.site.url]
        for _ in 0..<2 {
            let result = await world.sandbox.run(
                arguments, environment: ["HNCONTRACT_WEBHOOK": world.hook.url, "TMPDIR": world.sandbox.path])
            #expect(result.output.contains("the state was not saved"))
        }
        #expect(messages.count == 1)
    }

    @Test func aStateOfTheFirstReleaseIsNotToldAgain() async throws {
        try world.sandbox.write(
            "state.json", #"{"version": 1, "alert": "broken", "hasReportedBlindness": false, "outbox": {}}"#)
        _ = await world.monitor()
        #expect(messages == [])
        world.page.update { $0 = LiveTests.healthy }
        _ = await world.monitor()
        #expect(messages.map { $0.contains("pass again") } == [true])
    }

    /// The state in `Tests/Release3` is of this very break.
    /// With another key, it is as if the page had been kept under another name.
    @Test(.needsNamespaces, arguments: ["979c84a46a0f2580", "1234567890abcdef"])
    func anAlertOfTheThirdReleaseIsNotToldAgainAndEnds(key: String) async throws {
        let sandbox = try Sandbox()
        _ = await sandbox.shell("cp -r \((projectRoot + "/Tests/Release3").shellQuoted)/. .")
        try sandbox.write("state.json", sandbox.read("state.json").replacing("979c84a46a0f2580", with: key))
        let (list, user) = (try sandbox.read("Fixtures/submitted.html"), try sandbox.read("Fixtures/user.html"))
        let page = Shared(
            list.changing(#"(\d+) points?"#, to: "$1 pts").changing(#"href="user\?"#, to: #"href="profile?"#))
        let site = try StandIn { request, connection, _ in
            connection.respond(200, body: (request.path == "/user" ? user : page.value).utf8)
        }
        let arguments = ["monitor", "--state", "state.json", "--base-url", site.url]
        #expect(await sandbox.run(arguments, environment: ["HNCONTRACT_WEBHOOK": world.hook.url]).code == 1)
        // That release could not see labels.
        let told = try messages.map { try JSON(parsing: $0.utf8)["findings"] }
        #expect(told == [[#"the label "N points" became "N pts", in 4 of 4 story rows"#]])
        page.update { $0 = list }
        #expect(await sandbox.run(arguments, environment: ["HNCONTRACT_WEBHOOK": world.hook.url]).code == 0)
        #expect(messages.map { $0.contains("pass again") } == [false, true])
    }

    @Test func aRouteThatIsGoneDoesNotBlockRecovery() async throws {
        let page = Shared(LiveTests.changed)
        let site = try StandIn { request, connection, _ in
            connection.respond(
                request.path == "/best" ? 200 : 404, body: (request.path == "/best" ? page.value : "Unknown.").utf8)
        }
        for _ in 0..<2 {
            _ = await world.sandbox.run(
                "monitor", "best", "ask", "--state", "s.json", "--base-url", site.url,
                environment: world.gitHub.environment)
            page.update { $0 = LiveTests.healthy }
        }
        #expect(world.gitHub.ownIssues.map { $0["state"] } == ["closed"])
    }

    @Test func aScraperThatIsNotSetUpHasItsOwnEvent() async throws {
        world.page.update { $0 = LiveTests.healthy }
        _ = await world.sandbox.run("init")
        try world.sandbox.write("hncontract.json", command("echo 'ModuleNotFoundError: bs4' >&2; exit 1"))
        _ = await world.monitor()
        #expect(world.gitHub.ownIssues.map { $0["title"] } == ["A scraper is not set up: it fails on the fixtures too"])
    }

    @Test func retryAfterHoldsForTheNextRun() async throws {
        let site = try StandIn { _, connection, _ in connection.respond(429, headers: ["Retry-After": "3600"]) }
        for _ in 0..<2 {
            #expect(await world.sandbox.run("monitor", "best", "--state", "s.json", "--base-url", site.url).code == 3)
        }
        #expect(site.requests.map(\.path) == ["/best"])
    }

    @Test func aChallengeForAPasswordEndsAtOnce() async throws {
        let site = try StandIn { _, connection, _ in
            connection.respond(401, headers: ["WWW-Authenticate": "Basic realm=\"a\""], body: "No".utf8)
        }
        #expect(
            await world.sandbox.run("check", "--live", "best", "--base-url", site.url).output.contains("status 401"))
    }

    @Test func loopbackIsKeptFromAProxy() async throws {
        let proxy = try StandIn { _, connection, _ in connection.respond(502) }
        _ = await world.monitor(environment: ["http_proxy": proxy.url, "no_proxy": ""])
        #expect(proxy.requests.isEmpty)
        #expect(messages.count == 1)
    }
}

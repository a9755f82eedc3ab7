import HNCContracts
import HNCSupport
import Testing

@testable import HNCRun
@testable import TestHelpers

/// The API as a second witness of a live run.
struct LiveAPITests {
    static let movedClock: @Sendable (String) -> String = { $0.replacing(#"title="2026-11"#, with: #"title="2026-10"#) }

    let sandbox: Sandbox
    let change = Shared<@Sendable (String) -> String> { $0 }
    let isAPIUp = Shared(true)
    let site: StandIn
    let hook: StandIn

    init() throws {
        sandbox = try Sandbox([:])
        let store = FixtureStore(fixtures: projectRoot + "/Fixtures", snapshots: projectRoot + "/Snapshots")
        let pages = FixturePages(try store.fixtures())
        site = try StandIn { [change, isAPIUp] request, connection, _ in
            let body = String(decoding: pages.answer(to: request).body, as: UTF8.self)
            let isAPI = request.path.hasPrefix("/v0/")
            connection.respond(isAPI && !isAPIUp.value ? 404 : 200, body: (isAPI ? body : change.value(body)).utf8)
        }
        hook = try StandIn { _, connection, _ in connection.respond(200, body: "".utf8) }
    }

    var apiRequests: [Request] { site.apiRequests }

    var events: [String?] { hook.requests.map { (try? JSON(parsing: $0.body))?["event"]?.string } }

    @discardableResult
    func monitor(_ routes: String...) async -> Sandbox.Result {
        await sandbox.run(
            ["monitor", "--state", "state.json", "--base-url", site.url] + routes,
            environment: ["HNCONTRACT_WEBHOOK": hook.url, "HNCONTRACT_COOKIE": "ada&abcdefgh"])
    }

    @Test func aRunAsksForAHundredItemsAndNeverWithTheCookie() async throws {
        let result = await monitor()
        #expect(result.code == 0 && !result.output.contains("API"), "\(result)")
        #expect(Set(apiRequests.map(\.path)).count == 100 && apiRequests.count == 100)
        #expect(apiRequests.allSatisfy { $0.headers["cookie"] == nil })
        #expect(site.requests.count == 8)
    }

    @Test func theItemsAreKeptWithAFailedPageAndGoWithIt() async throws {
        change.update { $0 = Self.movedClock }
        #expect(await monitor("news").output.contains(#""time" differs from HN's API on 30 of 30 rows"#))
        #expect(apiRequests.count == 30)
        let replay = await sandbox.run(["check", ".hncontract/failed"])
        #expect(replay.code == 1 && replay.output.contains("differs from HN's API"), "\(replay)")
        change.update { $0 = { $0 } }
        await monitor("news")
        #expect(!Files.exists(sandbox[".hncontract/failed/news.api.json"]))
    }

    @Test func anAPIThatIsDownIsAWarningAndEndsNoAlert() async throws {
        isAPIUp.update { $0 = false }
        let unseen = await monitor("news")
        #expect(unseen.code == 0 && unseen.output.contains("not compared with HN's API"), "\(unseen)")
        change.update { $0 = Self.movedClock }
        for isUp in [true, false, true] {
            isAPIUp.update { $0 = isUp }
            await monitor("news")
            #expect(events == ["broken"] && Files.exists(sandbox[".hncontract/failed/news.html"]))
        }
        change.update { $0 = { $0 } }
        await monitor("news")
        #expect(events == ["broken", "recovered"])
    }

    @Test func theConfigCanTurnItOff() async throws {
        try sandbox.write("hncontract.json", #"{"live": {"api": false}}"#)
        change.update { $0 = Self.movedClock }
        #expect(await monitor("news").code == 0)
        #expect(apiRequests.isEmpty)
    }
}

import HNCSupport
import Testing

@testable import HNCRun
@testable import TestHelpers

/// What stays in the folder of failed pages.
struct KeptPageTests {
    let reply = Shared((status: 200, page: LiveTests.changed))
    let sandbox: Sandbox
    let site: StandIn

    init() throws {
        sandbox = try Sandbox()
        site = try StandIn { [reply] _, connection, _ in
            connection.respond(reply.value.status, body: reply.value.page.utf8)
        }
    }

    func check(_ page: String, status: Int = 200, _ options: String...) async -> Int32 {
        reply.update { $0 = (status, page) }
        return await sandbox.run(["check", "--live", "best", "--base-url", site.url] + options).code
    }

    @Test(arguments: [LiveTests.changed, "<html><body><h1>Another site</h1></body></html>"])
    func aPageGoesOnceItsRouteIsHealthy(page: String) async throws {
        for _ in 0..<2 { #expect(await check(page) == 1) }
        #expect(try FolderWalk.pages(at: sandbox[".hncontract"]).map(Paths.name) == ["best.html"])
        #expect(await check(LiveTests.healthy) == 0)
        #expect(try sandbox.contents() == [:])
    }

    @Test func absoluteLinksAreAChangeOnALivePageUntilItIsAccepted() async throws {
        let absolute = LiveTests.healthy.changing(
            #"href=(["'])(?!http|mailto)"#, to: "href=$1https://news.ycombinator.com/")
        #expect(await check(absolute) == 1)
        #expect(await sandbox.run("check", ".hncontract/failed").code == 0)
        #expect(await sandbox.run("accept", ".hncontract/failed").code == 0)
        #expect(await check(absolute) == 0)
    }

    @Test func aNewLinkThatLooksLikeATokenIsABreakAndNoReasonNotToLook() async throws {
        let coded = LiveTests.healthy.changing(
            #"titleline"><a href="[^"]*">"#,
            to: #"titleline"><a href="out?to=abcdefghijklmnopqrs">abcdefghijklmnopqrs "#)
        #expect(await check(coded) == 1)
    }

    @Test func aLookThatCouldNotSeeTheBreakLeavesThePage() async throws {
        #expect(await check(LiveTests.changed) == 1)
        #expect(await check("Sorry.", status: 429) == 3)
        #expect(await check(LiveTests.changed, "--only", "invariants") == 0)
        #expect(try sandbox.read(".hncontract/failed/best.html") == LiveTests.changed)
        #expect(await check(LiveTests.healthy, "--only", "drift") == 0)
        #expect(try sandbox.contents() == [:])
    }

    @Test func filesOfTheUsersStay() async throws {
        let own = [".hncontract/failed/best.html": "My notes", ".hncontract/failed/saved.html": LiveTests.changed]
        for (path, text) in own { try sandbox.write(path, text) }
        #expect(await check(LiveTests.changed) == 1)
        #expect(try sandbox.read(".hncontract/failed/best-2.html") == LiveTests.changed)
        #expect(await check(LiveTests.healthy) == 0)
        #expect(try sandbox.contents() == own)
    }

    @Test func theBusiestThreadOfOneRunStandsForThatOfTheNext() async throws {
        let fixtures = try fixtureSite()
        let isBroken = Shared(true)
        let site = try StandIn { request, connection, _ in
            guard isBroken.value, request.path == "/item" else { return fixtures.handle(request, on: connection) }
            connection.respond(200, body: sample("item-story").changing("commtext", to: "words").utf8)
        }
        #expect(await sandbox.run("check", "--live", "--base-url", site.url).code == 1)
        let renaming =
            "cd .hncontract/failed && mv item-*.api.json item-1.api.json && mv item-*.html item-1.html && mv .item-*.json .item-1.json"
        #expect(await sandbox.shell(renaming).code == 0)
        isBroken.update { $0 = false }
        #expect(await sandbox.run("check", "--live", "--base-url", site.url).code == 0)
        #expect(try sandbox.contents() == [:])
    }

    @Test func aPageThatAnEarlierReleaseKeptGoesToo() async throws {
        try sandbox.write(".hncontract/failed/best.html", LiveTests.changed)
        #expect(await check(LiveTests.healthy) == 0)
        #expect(try sandbox.contents() == [:])
    }
}

import HNCSupport
import HNMarkup
import HNModel
import HNParser
import Testing

@testable import HNCRun
@testable import TestHelpers

/// A healthy page is no answer to a request for another.
struct WrongPageTests {
    /// The front page with its newest story this many hours old.
    static func news(hoursOld: Int) throws -> String {
        var page = try PageParser.parse(sample("news"))
        let shift = Platform.unixSeconds - hoursOld * 3600 - (page.stories.compactMap(\.time).max() ?? 0)
        for index in page.stories.indices { page.stories[index].time? += shift }
        return PageWriter(page).html
    }

    static func page(_ name: String) throws -> String {
        switch name {
        case "stuck": try news(hoursOld: 80)
        case "fresh": try news(hoursOld: 1)
        case "old labels": sample("news").changing(#"\d+ (minute|hour|day)s? ago"#, to: "4 days ago")
        case "second":
            sample("news").changing(#"rank">(\d+)"#, to: #"rank">10$1"#).changing("goto=news", to: "goto=news%3Fp%3D2")
        default: sample(name)
        }
    }

    @Test(arguments: [
        ("ask", "news", "ask"), ("jobs", "news", "jobs"), ("news?p=2", "news", "second"), ("news", "second", "news"),
        ("item?id=60023001", "item-story", "item-poll"), ("from?site=anvil.example", "best", "from"),
        ("news", "stuck", "fresh"), ("news", "old labels", "news"),
    ])
    func failsLiveAndOnReplayAndIsNotRecorded(route: String, wrong: String, right: String) async throws {
        let page = Shared(try Self.page(wrong))
        let server = try StandIn { _, connection, _ in connection.respond(200, body: page.value.utf8) }
        let sandbox = try Sandbox()
        let live = await sandbox.run("check", "--live", route, "--base-url", server.url, "--format", "json")
        #expect(live.code == 1, "\(live)")
        #expect(await sandbox.shell(try #require(live.detail("replay"))).code == 1)
        #expect(await sandbox.run("record", "--live", route, "--base-url", server.url).code == 3)
        #expect(!Files.exists(sandbox["Fixtures"]))

        let healthy = try Self.page(right)
        page.update { page in page = healthy }
        #expect(await sandbox.run("check", "--live", route, "--base-url", server.url).code == 0)
    }

    @Test func anotherUserFails() async throws {
        let sandbox = try Sandbox(["user.html": sample("user")])
        #expect(await sandbox.run("check", "user.html", "--route", "user?id=other").code == 1)
        #expect(await sandbox.run("check", "user.html", "--route", "user?id=Sample_User").code == 0)
    }

    @Test func aRedirectToAnotherRouteFails() async throws {
        let server = try StandIn { request, connection, _ in
            guard request.path == "/ask" else { return connection.respond(200, body: sample("news").utf8) }
            connection.respond(302, headers: ["Location": "/news"])
        }
        let result = try await Sandbox().run("check", "--live", "ask", "--base-url", server.url)
        #expect(result.output.contains("/ask was asked for, and the page is /news"))
    }

    @Test func ourOwnServerMayReplayLastWeeksPages() async throws {
        let result = try await Sandbox(["Fixtures/news.html": Self.page("stuck")]).shell(
            """
            hncontract serve --port 0 >url & until test -s url; do sleep 0.1; done
            hncontract check --live news --base-url $(cat url); code=$?; kill -INT $!; wait; exit $code
            """)
        #expect(result.code == 0, "\(result)")
    }
}

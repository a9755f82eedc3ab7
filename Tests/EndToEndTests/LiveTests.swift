import Foundation
import HNCSupport
import HNModel
import Testing

@testable import HNCRun
@testable import TestHelpers

/// The built binary against real sockets on loopback.
struct LiveTests {
    static let healthy = sample("best")
    static let changed = sample("best").changing("titleline", to: "headline")

    /// Each scenario with its exit code and the requests that it may take for two routes.
    @Test(arguments: [
        ("healthy", 0, 2), ("changed", 1, 4), ("healed", 0, 4), ("429", 3, 1), ("403", 3, 1), ("419", 3, 1),
        ("block 200", 3, 1), ("502", 3, 6),
        ("throttle 200", 3, 1),
        ("challenge", 3, 1), ("half", 3, 6), ("cut", 3, 6), ("drip", 3, 6), ("loop", 3, 12), ("endless", 3, 2),
        ("bomb", 3, 2), ("elsewhere", 3, 2),
        ("to action", 3, 2), ("changed then away", 3, 2), ("other kind", 1, 4), ("unknown", 1, 4),
    ])
    func endsWithTheRightCode(scenario: String, code: Int32, requests: Int) async throws {
        let sandbox = try Sandbox()
        if scenario == "bomb" { _ = await sandbox.shell("head -c 40000000 /dev/zero | gzip > bomb") }
        let bomb = (try? Files.read(sandbox["bomb"])) ?? []
        let other = try StandIn { _, connection, _ in connection.respond(200, body: Self.healthy.utf8) }
        let server = try StandIn { request, connection, earlier in
            let head = "HTTP/1.1 200 OK\r\nConnection: close\r\n"
            switch scenario {
            case "changed": connection.respond(200, body: Self.changed.utf8)
            case "healed": connection.respond(200, body: (earlier == 0 ? Self.changed : Self.healthy).utf8)
            case "changed then away": connection.respond(earlier == 0 ? 200 : 429, body: Self.changed.utf8)
            case "429", "403", "419", "502": connection.respond(Int(scenario) ?? 0, body: "No.".utf8)
            case "block 200": connection.respond(200, body: "Sorry\n".utf8)
            case "throttle 200": connection.respond(200, body: "Sorry.".utf8)
            case "challenge": connection.respond(200, body: "<html><body>Validation required.</body></html>".utf8)
            case "half": connection.respond(200, body: Self.healthy.utf8.prefix(9000))
            case "cut": connection.send((head + "Content-Length: 999999\r\n\r\n" + Self.healthy).utf8)
            case "drip":
                connection.send((head + "\r\n").utf8)
                for _ in 0..<3000 where connection.send([32]) { usleep(100_000) }
            case "loop": connection.respond(302, headers: ["Location": request.target])
            case "endless":
                connection.send((head + "\r\n").utf8)
                let chunk = [UInt8](repeating: 32, count: 1 << 16)
                for _ in 0..<20_000 where !connection.send(chunk) { break }
            case "bomb": connection.respond(200, headers: ["Content-Encoding": "gzip"], body: bomb)
            case "elsewhere": connection.respond(302, headers: ["Location": other.url + "/news"])
            case "to action": connection.respond(302, headers: ["Location": "vote?id=1"])
            case "other kind": connection.respond(200, body: sample("user").utf8)
            case "unknown": connection.respond(200, body: "<html><body>A new site</body></html>".utf8)
            default: connection.respond(200, body: Self.healthy.utf8)
            }
        }
        let result = await sandbox.run(
            "check", "--live", "best", "best?p=1", "--base-url", server.url, "--timeout",
            scenario == "drip" ? "3" : "120")
        #expect(result.code == code, "\(result)")
        #expect(scenario == "drip" ? server.requests.count <= requests : server.requests.count == requests)
        #expect(other.requests.isEmpty)
        #expect(server.requests.allSatisfy { $0.headers["user-agent"]?.hasPrefix("hncontract/") == true })
        #expect(result.output.contains("healthy on a second fetch") == (scenario == "healed"))
        #expect(result.output.contains("size limit") == ["endless", "bomb"].contains(scenario))
    }

    @Test func byDefaultItChecksTheListsABusyThreadAndAUser() async throws {
        let site = try fixtureSite()
        let server = try StandIn { request, connection, _ in site.handle(request, on: connection) }
        let sandbox = try Sandbox()
        #expect(
            await sandbox.run("check", "--live", "--base-url", server.url, "--format", "json").json["verdict"]
                == "passed")
        #expect(
            server.requests.map(\.target) == [
                "/news", "/newest", "/best", "/ask", "/show", "/jobs", "/item?id=60020001", "/user?id=sample_user",
            ])
        #expect(await sandbox.run("record", "--live", "item?id=60020001", "--base-url", server.url).code == 0)
        #expect(try sandbox.read("Fixtures/item-60020001.html") == sample("item-story"))
    }

    @Test func thePrintedCommandsReplayAndKeepTheFailingPage() async throws {
        let server = try StandIn { _, connection, _ in connection.respond(200, body: Self.changed.utf8) }
        let sandbox = try Sandbox()
        let details = await sandbox.run("check", "--live", "best", "--base-url", server.url, "--format", "json").json[
            "findings"]?.array?.first?["details"]?.array
        for (label, code) in [("replay", Int32(1)), ("keep", 0)] {
            #expect(
                await sandbox.shell(try #require(details?.first { $0["label"]?.string == label }?["text"]?.string)).code
                    == code)
        }
        #expect(try sandbox.read("Fixtures/best.html") == Self.changed)
    }

    @Test func controlCStopsCleanly() async throws {
        let sandbox = try Sandbox()
        let server = try StandIn(robots: "User-agent: *\nCrawl-delay: 500") { _, connection, _ in
            connection.respond(200)
        }
        let result = await sandbox.shell(
            "hncontract check --live --base-url \(server.url) 2>log & until grep -qs waiting log; do sleep 0.1; "
                + "done; kill -INT $!; wait $!"
        )
        #expect(result.code == 130, "\(result)")
        #expect(result.output.contains("interrupted"))
        #expect(server.requests.isEmpty)
    }

    @Test func serveAndCrosscheckAgree() async throws {
        let result = try await Sandbox.recording("item-story").shell(
            """
            hncontract serve --port 0 >url & until test -s url; do sleep 0.1; done
            hncontract crosscheck 60020001 --base-url $(cat url) && kill -INT $! && wait $!
            """)
        #expect(result.code == 0, "\(result)")
        #expect(result.output.contains("75 of its 75 comments"))
    }
}

import HNCSupport
import HNParser
import Testing

@testable import HNCMonitor
@testable import TestHelpers

struct PolitenessTests {
    private static let page = HTTPResponse(status: 200, body: sample("user").bytes)
    private let clock = Shared(0.0)
    private let requests = Shared<[HTTPRequest]>([])

    /// The last reply is repeated. No request leaves the process.
    private func client(
        robots: HTTPResponse = HTTPResponse(status: 404), replies: [HTTPResponse] = [page], cookie: String? = nil
    ) throws -> PoliteClient {
        let transport: Transport = { [requests] request in
            requests.update { all in all.append(request) }
            return request.url.path == "/robots.txt"
                ? robots : replies[min(requests.value.count - 2, replies.count - 1)]
        }
        return try PoliteClient(
            base: Endpoint("http://127.0.0.1", named: "base"), cookie: cookie, timeout: 1, transport: transport,
            time: .simulated(clock), log: .silent)
    }

    private func outcome(_ client: PoliteClient) async -> String {
        var client = client
        do {
            _ = try await client.page(Route("news"))
            return "fetched"
        } catch {
            return "\(client.stop == nil ? "skipped" : "stopped"): \(error)"
        }
    }

    @Test(arguments: [
        (404, "User-agent: *\nDisallow: /", "fetched"), (200, "User-agent: *\nCrawl-delay: 600", "fetched"),
        (503, "", "stopped: robots.txt: the server answered with status 503"),
        (403, "", "stopped: robots.txt: HN is blocking us (status 403)"),
        (
            200, "User-agent: *\nCrawl-delay: 601",
            "stopped: robots.txt: it asks for more than the limit of 600 s between requests"
        ),
    ])
    func robotsDecideWhetherTheRunGoesOn(status: Int, text: String, expected: String) async throws {
        #expect(try await outcome(client(robots: HTTPResponse(status: status, body: text.bytes))) == expected)
    }

    @Test(arguments: [("60", "fetched", 60.0), ("61", "stopped: HN asks to be left alone for 61 s", 0.0)])
    func aPauseOfUpToAMinuteIsWaitedOut(seconds: String, expected: String, waited: Double) async throws {
        let busy = HTTPResponse(status: 503, headers: ["retry-after": seconds])
        #expect(try await outcome(client(replies: [busy, Self.page])) == expected)
        #expect(clock.value == waited)
    }

    @Test(
        arguments: [
            ("Thu, 01 Jan 1970 00:02:00 GMT", 20.0), ("Thu, 01 Jan 1970 00:01:00 GMT", 0), ("-3", 0), ("inf", nil),
            ("later", nil),
        ] as [(String, Double?)])
    func aPauseMayBeADateAndIsNeverNegative(text: String, seconds: Double?) {
        #expect(HTTPResponse(status: 503, headers: ["retry-after": text]).retryAfter(now: 100) == seconds)
    }

    @Test(arguments: [
        ("http://127.0.0.1:80/newest", "fetched"),
        ("https://127.0.0.1/news", "skipped: it redirects to another host, which is not followed"),
        ("login?goto=news", "skipped: it redirects to a login or an action, which is not followed"),
        ("/best", "skipped: robots.txt disallows it"),
    ])
    func aRedirectIsHeldToTheRulesOfAnyRequest(location: String, expected: String) async throws {
        let robots = HTTPResponse(status: 200, body: "User-agent: *\nDisallow: /best".bytes)
        let redirect = HTTPResponse(status: 302, headers: ["location": location])
        #expect(try await outcome(client(robots: robots, replies: [redirect, Self.page])) == expected)
    }

    @Test(arguments: ["ada&invented", "user=ada&invented"])
    func theCookieGoesWithPagesAndNotWithRobots(cookie: String) async throws {
        #expect(try await outcome(client(cookie: cookie)) == "fetched")
        #expect(requests.value.map { request in request.headers["Cookie"] } == [nil, "user=ada&invented"])
    }

    @Test func aCookieWithALineBreakIsRefusedAndNotRepeated() {
        let message = refusal { try client(cookie: "ada&invented\n") }
        #expect(message.hasSuffix("holds a character that no cookie can hold"))
        #expect(!message.contains("invented"))
    }

    @Test func theCookiesTokenIsASecretAndTheUsersNameIsNot() throws {
        #expect(try Set(client(cookie: "a=1; user=lovelace&invented").secrets) == ["lovelace&invented", "invented"])
    }

    @Test(arguments: [
        (500, "", "status 500", 3), (401, "", "status 401", 1), (200, "<html>", "the reply is not an item", 1),
    ])
    func theAPIIsAskedAgainOnlyAfterAServersError(status: Int, body: String, problem: String, tries: Int) async throws {
        let transport: Transport = { [requests] request in
            requests.update { all in all.append(request) }
            return HTTPResponse(status: status, body: body.bytes)
        }
        let api = FirebaseClient(
            base: try Endpoint("https://api.invalid", named: "api"), timeout: 1, transport: transport,
            time: .simulated(clock))
        await #expect(throws: PoliteClient.Unavailable(stoppedBy: "the API did not give item 7: \(problem)")) {
            try await api.items([7])
        }
        #expect(requests.value.count == tries)
    }
}

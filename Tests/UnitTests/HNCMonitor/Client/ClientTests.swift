import HNCSupport
import HNParser
import Testing

@testable import HNCMonitor
@testable import TestHelpers

struct ClientTests {
    /// No request leaves the process: the transport is a closure.
    func requestTimes(robots: String, host: String, statuses: [Int]) async throws -> [Double] {
        let (clock, times) = (Shared(0.0), Shared<[Double]>([]))
        let transport: Transport = { request in
            let count = times.update { times in
                times.append(clock.value)
                return times.count
            }
            return count == 1
                ? HTTPResponse(status: 200, body: robots.bytes)
                : HTTPResponse(status: statuses[count - 2], body: sample("user").bytes)
        }
        var client = try PoliteClient(
            base: Endpoint(host, named: "base"), cookie: nil, timeout: 1, transport: transport, time: .simulated(clock),
            log: .silent)
        for _ in 0..<2 { _ = try? await client.page(Route("news")) }
        return times.value
    }

    @Test func keepsThirtySecondsWhateverRobotsSays() async throws {
        #expect(
            try await requestTimes(
                robots: "User-agent: *\nCrawl-delay: 1", host: "https://hn.invalid", statuses: [502, 200, 200]) == [
                    0, 30, 60, 90,
                ])
        #expect(
            try await requestTimes(
                robots: "User-agent: *\nCrawl-delay: 45", host: "https://hn.invalid", statuses: [200, 200]) == [
                    0, 45, 90,
                ])
    }

    @Test func retriesTwiceAndNeverAfterARefusal() async throws {
        #expect(
            try await requestTimes(robots: "", host: "http://127.0.0.1", statuses: [502, 502, 502, 200]) == [
                0, 0, 2, 4, 4,
            ])
        #expect(try await requestTimes(robots: "", host: "http://127.0.0.1", statuses: [429]) == [0, 0])
        #expect(
            try await requestTimes(robots: "User-agent: *\nDisallow: /", host: "http://127.0.0.1", statuses: []) == [0])
    }

    @Test(arguments: [
        ("/news", true), ("/vote?id=1", false), ("/votes", true), ("/login", false), ("/login/help", true),
        ("/a.gif", false), ("/a.gif?x", true),
    ])
    func matchesRobotsRules(target: String, isAllowed: Bool) {
        let text =
            "\u{FEFF}User-agent: other\r\nDisallow: /\r\n\r\nUSER-AGENT: *\r\nDisallow: /vote? # no\r\nDisallow: "
            + "/login\r\nAllow: /login/help\r\nDisallow: /*.gif$"
        #expect(RobotsRules(text.bytes).allows(target) == isAllowed)
    }

    @Test(.needsCorpus) func readsHNsRobotsFile() throws {
        let rules = RobotsRules(try Files.read(Corpus.folder + "/robots.txt"))
        #expect(rules.crawlDelay == 30)
        #expect(rules.allows("/item?id=1"))
        #expect(!rules.allows("/r?fnid=1"))
    }

    @Test(arguments: [
        "vote?id=1", "/VOTE?id=1", "logout", "%76ote?id=1", "news/../vote", "news?auth=abc", "//a.example/",
        "https://a.example/news", "news\r\nX: y",
    ])
    func refusesAnActionOrAnotherHost(route: String) {
        #expect(throws: InputError.self) { try Route(requesting: route) }
    }

    @Test(arguments: [
        "http://hn.invalid", "http://127.0.0.1.invalid", "ftp://127.0.0.1", "https://name:word@hn.invalid", "news",
    ])
    func refusesPlainHTTPOffLoopback(url: String) {
        #expect(throws: InputError.self) { try Endpoint(url, named: "base") }
    }
}

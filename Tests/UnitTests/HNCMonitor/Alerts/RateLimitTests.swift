import Testing

@testable import HNCMonitor
@testable import TestHelpers

struct RateLimitTests {
    /// The final status and the seconds waited, when a service gives these replies and then accepts.
    private func outcome(after replies: [HTTPResponse]) async throws -> [Int] {
        let (clock, pending) = (Shared(0.0), Shared(replies[...]))
        let client = RetryingClient(
            transport: { _ in pending.update { rest in rest.popFirst() } ?? HTTPResponse(status: 200) },
            time: .simulated(clock), now: { 1000 })
        let request = HTTPRequest(try Endpoint("https://hook.invalid", named: "hook").url, timeout: 1)
        return [try await client.send(request).status, Int(clock.value)]
    }

    @Test(arguments: [
        (HTTPResponse(status: 429, headers: ["retry-after": "60"]), 60),
        (HTTPResponse(status: 429, body: #"{"retry_after": 7}"#.bytes), 7),
        (HTTPResponse(status: 403, headers: ["x-ratelimit-remaining": "0", "x-ratelimit-reset": "1010"]), 11),
        (HTTPResponse(status: 403, headers: ["x-ratelimit-remaining": "0", "x-ratelimit-reset": "900"]), 0),
    ])
    func aShortLimitIsWaitedOut(reply: HTTPResponse, seconds: Int) async throws {
        #expect(try await outcome(after: [reply]) == [200, seconds])
    }

    @Test(arguments: [
        HTTPResponse(status: 429, headers: ["retry-after": "61"]), HTTPResponse(status: 429),
        HTTPResponse(status: 403, headers: ["x-ratelimit-remaining": "12", "x-ratelimit-reset": "1010"]),
        HTTPResponse(status: 500, headers: ["retry-after": "1"]),
    ])
    func anyOtherRefusalIsLeftToTheNextRun(reply: HTTPResponse) async throws {
        #expect(try await outcome(after: [reply]) == [reply.status, 0])
    }

    @Test func aThirdLimitInARowIsNotWaitedOut() async throws {
        let reply = HTTPResponse(status: 429, headers: ["retry-after": "5"])
        #expect(try await outcome(after: [reply, reply, reply]) == [429, 10])
    }
}

import HNCSupport

/// A message that a service did not accept. It never holds a URL or a token.
package struct DeliveryError: Error, Equatable, CustomStringConvertible {
    package let description: String
}

/// Sends requests to a service, and waits out a short rate limit.
package struct RetryingClient: Sendable {
    /// A longer wait is left to the next run.
    private static let longestWait = 60.0
    private static let mostWaits = 2

    let transport: Transport
    let time: TimeSource
    /// Unix seconds, for a limit that names the moment of its reset.
    let now: @Sendable () -> Int

    package init(transport: @escaping Transport, time: TimeSource = .real, now: @escaping @Sendable () -> Int) {
        self.transport = transport
        self.time = time
        self.now = now
    }

    func send(_ request: HTTPRequest) async throws -> HTTPResponse {
        var waits = 0
        while true {
            let response: HTTPResponse
            do {
                response = try await transport(request)
            } catch let failure as HTTPFailure {
                throw DeliveryError(description: failure.description)
            }
            guard waits < Self.mostWaits, let wait = wait(after: response), wait <= Self.longestWait else {
                return response
            }
            waits += 1
            try await time.sleep(max(wait, 0))
        }
    }

    private func wait(after response: HTTPResponse) -> Double? {
        guard response.status == 403 || response.status == 429 else { return nil }
        if let seconds = response.retryAfter(now: now()) { return seconds }
        if let seconds = (try? JSON(parsing: response.body))?["retry_after"]?.number { return seconds }
        // Every reply names a reset; it matters only when nothing remains.
        guard response.headers["x-ratelimit-remaining"] ?? "0" == "0" else { return nil }
        return response.headers["x-ratelimit-reset"].flatMap(Double.init).map { $0 - Double(now()) + 1 }
    }
}

import Foundation
import HNCSupport
import HNModel
import HNParser

/// Fetches HN pages one at a time, as robots.txt asks, and stops for good at the first sign of not being welcome.
package struct PoliteClient: Sendable {
    /// Why a page could not be looked at.
    package struct Unavailable: Error, Equatable, CustomStringConvertible {
        enum Remedy { case retry, skip, stop }

        package var description: String
        let remedy: Remedy

        package init(stoppedBy reason: String) { self.init(reason, .stop) }

        package init(skippedFor reason: String) { self.init(reason, .skip) }

        init(_ description: String, _ remedy: Remedy) {
            self.description = description
            self.remedy = remedy
        }
    }

    private static let realHostDelay = 30.0
    private static let longestDelay = 600.0
    /// A longer `Retry-After` ends the run.
    private static let longestRequestedPause = 60.0
    private static let retryPause = 2.0
    private static let retries = 2
    private static let redirectLimit = 5
    /// HN has refused clients with 419 since September 2026.
    private static let blockingStatuses = [403, 419]
    /// After this many pages in a row have failed every try, the site is down and more requests only add load.
    private static let outageLimit = 2
    /// A shorter part of the cookie could be an ordinary word of a page.
    private static let shortestSecret = 6

    package let base: Endpoint
    private let cookie: String?
    private let timeout: Double
    private let transport: Transport
    private let time: TimeSource
    private let log: Log
    private var robots: RobotsRules?
    private var lastRequest: Double?
    private var outages = 0
    /// What the last reply's `Retry-After` asked for, in seconds.
    package private(set) var requestedPause: Double?
    /// Set once the run must make no more requests.
    package private(set) var stop: Unavailable?

    package init(
        base: Endpoint, cookie: String?, timeout: Double, transport: @escaping Transport, time: TimeSource = .real,
        log: Log
    ) throws {
        guard cookie?.unicodeScalars.allSatisfy({ $0.value >= 32 && $0.value < 127 }) ?? true else {
            throw InputError("\(Secrets.Variable.cookie.rawValue) holds a character that no cookie can hold")
        }
        self.base = base
        self.cookie = cookie.map { $0.hasPrefix("user=") || $0.contains("; user=") ? $0 : "user=\($0)" }
        self.timeout = timeout
        self.transport = transport
        self.time = time
        self.log = log
    }

    package var isSignedIn: Bool { cookie != nil }

    /// The cookie's parts, which must reach no file even if a page repeats them.
    package var secrets: [String] {
        let values = (cookie ?? "").split(separator: ";").map { pair in pair.drop { $0 != "=" }.dropFirst() }
        let tokens = values.flatMap { $0.split(separator: "&").dropFirst() }
        return (values + tokens).filter { $0.count >= Self.shortestSecret }.map(String.init)
    }

    /// A whole page that is no error page. Throws `Unavailable` or `CancellationError`.
    package mutating func page(_ route: Route) async throws -> HTTPResponse {
        if let stop { throw stop }
        do {
            if robots == nil { try await loadRobots() }
            let response = try await get(base.appending(route.description), judge: Self.judgePage)
            outages = 0
            return response
        } catch let reason as Unavailable {
            if reason.remedy == .retry { outages += 1 }
            if reason.remedy == .stop || outages >= Self.outageLimit { stop = reason }
            throw reason
        }
    }

    private mutating func loadRobots() async throws {
        guard let url = URL(string: "/robots.txt", relativeTo: base.url)?.absoluteURL else { return }
        do {
            let response = try await get(url, judge: Self.judgeRobots)
            let rules = RobotsRules(response.isSuccess ? response.body : [])
            guard rules.crawlDelay <= Self.longestDelay else {
                throw Unavailable(
                    "it asks for more than the limit of \(Self.longestDelay.plain) s between requests", .stop)
            }
            robots = rules
        } catch let reason as Unavailable {
            throw Unavailable("robots.txt: \(reason)", .stop)
        }
    }

    private mutating func get(_ url: URL, judge: (HTTPResponse) throws -> HTTPResponse) async throws -> HTTPResponse {
        var failures = 0
        while true {
            do {
                return try judge(await follow(url, pause: failures == 0 ? 0 : Self.retryPause))
            } catch let reason as Unavailable where reason.remedy == .retry && failures < Self.retries {
                failures += 1
                log.progress("\(reason); trying again")
            }
        }
    }

    private mutating func follow(_ start: URL, pause: Double) async throws -> HTTPResponse {
        var url = start
        for hop in 0...Self.redirectLimit {
            let response = try await send(url, pause: hop == 0 ? pause : 0)
            guard (300..<400).contains(response.status), let location = response.headers["location"] else {
                return response
            }
            guard let next = URL(string: location, relativeTo: url)?.absoluteURL, base.hasOrigin(of: next) else {
                throw Unavailable("it redirects to another host, which is not followed", .skip)
            }
            let name = Paths.name(of: next.path)
            let route = Route(typed: [String(name), next.query].compactMap(\.self).joined(separator: "?"))
            guard name == "robots.txt" || (route.isWellFormed && !route.isAction) else {
                throw Unavailable("it redirects to a login or an action, which is not followed", .skip)
            }
            url = next
        }
        throw Unavailable("it redirects more than \(Self.redirectLimit) times", .skip)
    }

    private mutating func send(_ url: URL, pause: Double) async throws -> HTTPResponse {
        let target = url.path(percentEncoded: true) + (url.query.map { "?" + $0 } ?? "")
        guard robots?.allows(target) ?? true else { throw Unavailable("robots.txt disallows it", .skip) }
        if let requestedPause, requestedPause > Self.longestRequestedPause {
            throw Unavailable("HN asks to be left alone for \(requestedPause.plain) s", .stop)
        }
        let gap = max(pause, requestedPause ?? 0, robots?.crawlDelay ?? 0, base.isLoopback ? 0 : Self.realHostDelay)
        if let wait = lastRequest.map({ $0 + gap - time.now() }), wait > 0 {
            log.progress("waiting \(Int(wait.rounded(.up))) s before \(target)")
            try await time.sleep(wait)
        }
        try Task.checkCancellation()
        defer { lastRequest = time.now() }
        do {
            let headers = robots == nil ? nil : cookie.map { ["Cookie": $0] }
            let response = try await transport(HTTPRequest(url, headers: headers ?? [:], timeout: timeout))
            requestedPause = response.isSuccess ? nil : response.retryAfter(now: Platform.unixSeconds)
            return response
        } catch let failure as HTTPFailure {
            throw Unavailable(failure.description, failure == .tooLarge ? .skip : .retry)
        }
    }

    /// Throws for a reply that says to go away, or that the server is in trouble.
    private static func requireWelcome(_ response: HTTPResponse, refusal: Refusal?) throws {
        if response.status == 429 { throw Unavailable("HN is throttling us (status 429)", .stop) }
        if blockingStatuses.contains(response.status) {
            throw Unavailable("HN is blocking us (status \(response.status))", .stop)
        }
        if let refusal, [.throttled, .blocked, .challenge].contains(refusal.error) {
            throw Unavailable("\(refusal.explanation) (status \(response.status))", .stop)
        }
        if response.status >= 500 { throw Unavailable("the server answered with status \(response.status)", .retry) }
    }

    private static func judgeRobots(_ response: HTTPResponse) throws -> HTTPResponse {
        try requireWelcome(response, refusal: try? ParsedPage(response.body).refusal)
        return response
    }

    private static func judgePage(_ response: HTTPResponse) throws -> HTTPResponse {
        let result = Result { () throws(ParseError) in try ParsedPage(response.body) }
        let parsed = try? result.get()
        try requireWelcome(response, refusal: parsed?.refusal)
        guard response.isSuccess else { throw Unavailable("the server answered with status \(response.status)", .skip) }
        if let refusal = parsed?.refusal {
            throw Unavailable(refusal.explanation, refusal.error == .notFound ? .skip : .retry)
        }
        if case .failure(.refused(let cause)) = result { throw Unavailable(cause.description, .skip) }
        if parsed?.page.kind == .login { throw Unavailable("HN asks for a login", .skip) }
        return response
    }
}

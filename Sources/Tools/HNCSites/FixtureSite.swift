import Foundation
import HNCRecordings
import HNCServer
import HNCText
import HNParser
import Synchronization

/// Recordings at HN's routes, with switches for the ways in which HN fails.
package final class FixtureSite: Sendable {
    package enum Mode: String, CaseIterable, Sendable { case normal, throttle, outage }

    private struct Switches {
        var mode: Mode
        var delay: Double
    }

    private struct Answer {
        let status: Int
        let body: [UInt8]
        var type = "text/plain"

        init(_ status: Int, _ text: String, type: String = "text/plain") {
            self.init(status, Array(text.utf8), type: type)
        }

        init(_ status: Int, _ body: [UInt8], type: String) {
            self.status = status
            self.body = body
            self.type = type
        }
    }

    package static let longestDelay = 600.0
    private static let refusals = ["/item": "No such item.", "/user": "No such user."]

    private let pages: [Route: [UInt8]]
    private let api: APIData
    private let switches: Mutex<Switches>

    /// Of several recordings of one route, the newest is served.
    package init(_ fixtures: [Fixture], mode: Mode = .normal, delay: Double = 0) {
        func recency(_ fixture: Fixture) -> (Int, String, Int) {
            (fixture.isCurrent ? 1 : 0, fixture.metadata?.date ?? "", fixture.name.count)
        }
        let usable = fixtures.filter { fixture in fixture.parsed.page.kind != .error }
            .sorted { left, right in recency(left) < recency(right) }
        let routes = usable.map { fixture in Route(fixture.route ?? fixture.name).canonical }
        pages = Dictionary(zip(routes, usable.map(\.bytes))) { _, newer in newer }
        api = APIData(Array(zip(routes, usable.map(\.parsed.page))))
        switches = Mutex(Switches(mode: mode, delay: delay))
    }

    package var routeCount: Int { pages.count }

    package func handle(_ request: Request, on connection: Connection) {
        let answer = answer(to: request)
        // The last header tells a live check not to expect today's stories.
        let headers = [
            "Content-Type": answer.type + "; charset=utf-8", "Cache-Control": "no-store",
            "HNContract-Recording": "true",
        ]
        connection.respond(answer.status, headers: headers, body: answer.body, sendsBody: request.method != "HEAD")
    }

    private func answer(to request: Request) -> Answer {
        if request.path == "/_control" {
            do {
                return Answer(200, try control(request.query))
            } catch {
                return Answer(400, "\(error)\n")
            }
        }
        guard request.method == "GET" || request.method == "HEAD" else {
            return Answer(405, "Recordings are read-only.")
        }
        let switches = switches.withLock(\.self)
        if switches.delay > 0 { Thread.sleep(forTimeInterval: switches.delay) }
        switch switches.mode {
        case .throttle: return Answer(429, "Sorry.")
        case .outage: return Answer(502, "502 Bad Gateway")
        case .normal: return content(at: request)
        }
    }

    private func content(at request: Request) -> Answer {
        if request.path == "/robots.txt" { return Answer(200, "User-Agent: *\nDisallow: /vote?\n") }
        if request.path.hasPrefix("/v0/") {
            return Answer(200, api.json(at: String(request.path.dropFirst(4))), type: "application/json")
        }
        if let page = pages[Route(String(request.target.dropFirst())).canonical] {
            return Answer(200, page, type: "text/html")
        }
        return Answer(404, Self.refusals[request.path] ?? "Unknown.")
    }

    private func control(_ query: [String: String]) throws -> String {
        let known = ["mode", "delay"]
        if let unknown = query.keys.first(where: { key in !known.contains(key) }) {
            throw InputError("unknown switch\(hint(for: unknown, among: known))")
        }
        let mode = try query["mode"].map { name in try Mode(named: name, for: "mode") }
        let delay = query["delay"].map { seconds in Double(seconds) ?? -1 }
        guard (0...Self.longestDelay).contains(delay ?? 0) else {
            throw InputError("delay: expected seconds from 0 to \(Self.longestDelay.plain)")
        }
        return switches.withLock { switches in
            switches = Switches(mode: mode ?? switches.mode, delay: delay ?? switches.delay)
            return "mode=\(switches.mode) delay=\(switches.delay.plain)\n"
        }
    }
}

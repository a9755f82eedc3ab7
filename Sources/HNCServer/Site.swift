import Foundation
import HNCRecordings
import HNCSupport
import Synchronization

/// Recordings at HN's routes, with switches for the ways in which HN fails.
package final class Site: Sendable {
    package enum Mode: String, CaseIterable, Sendable { case normal, throttle, outage }

    package static let longestDelay = 600.0

    private let pages: [String: [UInt8]]
    private let api: APIData
    private let switches: Mutex<(mode: Mode, delay: Double)>

    /// Of several recordings of one route, the newest is served.
    package init(_ fixtures: [Fixture], mode: Mode = .normal, delay: Double = 0) {
        let usable = fixtures.filter { $0.parsed.page.kind != .error }
            .sorted { ($0.metadata?.date ?? "", $0.name.count) < ($1.metadata?.date ?? "", $1.name.count) }
        pages = Dictionary(usable.map { (Self.key(Request(target: "/" + ($0.route ?? $0.name))), $0.bytes) }) { $1 }
        api = APIData(usable.map { ($0.route ?? $0.name, $0.parsed.page) })
        switches = Mutex((mode, delay))
    }

    package var routeCount: Int { pages.count }

    package func handle(_ request: Request, on connection: Connection) {
        func respond(_ status: Int, _ body: some Collection<UInt8>, type: String = "text/plain") {
            let headers = ["Content-Type": type + "; charset=utf-8", "Cache-Control": "no-store"]
            connection.respond(status, headers: headers, body: body, sendsBody: request.method != "HEAD")
        }
        if request.path == "/_control" {
            do {
                return respond(200, try control(request.query).utf8)
            } catch {
                return respond(400, "\(error)\n".utf8)
            }
        }
        guard request.method == "GET" || request.method == "HEAD" else {
            return respond(405, "Recordings are read-only.".utf8)
        }
        let (mode, delay) = switches.withLock { $0 }
        if delay > 0 { Thread.sleep(forTimeInterval: delay) }
        if mode == .throttle { return respond(429, "Sorry.".utf8) }
        if mode == .outage { return respond(502, "502 Bad Gateway".utf8) }
        if request.path == "/robots.txt" { return respond(200, "User-Agent: *\nDisallow: /vote?\n".utf8) }
        if request.path.hasPrefix("/v0/") {
            let json = api.json(at: String(request.path.dropFirst(4)))
            return respond(200, json.utf8, type: "application/json")
        }
        if let page = pages[Self.key(request)] { return respond(200, page, type: "text/html") }
        respond(404, (["/item": "No such item.", "/user": "No such user."][request.path] ?? "Unknown.").utf8)
    }

    private func control(_ query: [String: String]) throws -> String {
        if let unknown = query.keys.first(where: { $0 != "mode" && $0 != "delay" }) {
            throw InputError("unknown switch\(hint(for: unknown, among: ["mode", "delay"]))")
        }
        let mode = try query["mode"].map { try Mode(named: $0, for: "mode") }
        let delay = query["delay"].map { Double($0) ?? -1 }
        guard (0...Self.longestDelay).contains(delay ?? 0) else {
            throw InputError("delay: expected seconds from 0 to \(Self.longestDelay.plain)")
        }
        return switches.withLock { switches in
            switches = (mode ?? switches.mode, delay ?? switches.delay)
            return "mode=\(switches.mode) delay=\(switches.delay.plain)\n"
        }
    }

    /// The same for every spelling of a route: `/` and `/news?p=1`, or parameters in another order.
    private static func key(_ request: Request) -> String {
        let query = request.query.map { "\($0)=\($1)" }.filter { $0 != "p=1" }.sorted()
        return ([request.path == "/" ? "/news" : request.path] + query).joined(separator: "&")
    }
}

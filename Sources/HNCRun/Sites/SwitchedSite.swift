import Foundation
import HNCBytes
import HNCSupport

/// A site, with switches for the ways in which HN fails.
package final class SwitchedSite: Sendable {
    package enum Mode: String, CaseIterable, Sendable { case normal, throttle, outage }

    private struct Switches {
        var mode: Mode
        var delay: Double
    }

    package static let longestDelay = 600.0
    private let content: @Sendable (Request) -> Response
    private let switches: Locked<Switches>

    package init(mode: Mode = .normal, delay: Double = 0, content: @escaping @Sendable (Request) -> Response) {
        self.content = content
        switches = Locked(Switches(mode: mode, delay: delay))
    }

    package func handle(_ request: Request, on connection: Connection) {
        var response = answer(to: request)
        response.headers["Cache-Control"] = "no-store"
        // It tells a live check not to expect today's stories.
        response.headers["HNContract-Recording"] = "true"
        connection.respond(to: request, with: response)
    }

    private func answer(to request: Request) -> Response {
        if request.path == "/_control" {
            do {
                return Response(text: try control(request.query))
            } catch {
                return Response(400, text: "\(error)\n")
            }
        }
        let switches = switches.withLock(\.self)
        if switches.delay > 0 { Thread.sleep(forTimeInterval: switches.delay) }
        switch switches.mode {
        case .throttle: return Response(429, text: "Sorry.")
        case .outage: return Response(502, text: "502 Bad Gateway")
        case .normal: return content(request)
        }
    }

    private func control(_ query: [String: String]) throws -> String {
        let known = ["mode", "delay"]
        if let unknown = query.keys.first(where: { !known.contains($0) }) {
            throw InputError("unknown switch\(hint(for: unknown, among: known))")
        }
        let mode = try query["mode"].map { try Mode(named: $0, for: "mode") }
        let delay = query["delay"].map { Double($0) ?? -1 }
        guard (0...Self.longestDelay).contains(delay ?? 0) else {
            throw InputError("delay: expected seconds from 0 to \(Self.longestDelay.plain)")
        }
        return switches.withLock { switches in
            switches = Switches(mode: mode ?? switches.mode, delay: delay ?? switches.delay)
            return "mode=\(switches.mode) delay=\(switches.delay.plain)\n"
        }
    }
}

import Foundation
import HNCBytes
import HNCContracts
import HNCMonitor

@testable import HNCBoundaries
@testable import HNCRun

final class Shared<Value: Sendable>: Sendable {
    private let mutex: Locked<Value>

    init(_ value: Value) { mutex = Locked(value) }

    var value: Value { mutex.withLock { $0 } }

    @discardableResult
    func update<Result: Sendable>(_ change: (inout Value) -> Result) -> Result { mutex.withLock { change(&$0) } }
}

/// A server on loopback that remembers its requests.
final class StandIn: Sendable {
    private let server: LoopbackServer
    private let log = Shared<[Request]>([])

    /// The handler also learns how many requests for the same target came before.
    init(robots: String? = "", _ handler: @escaping @Sendable (Request, Connection, Int) -> Void) throws {
        server = try LoopbackServer { [log] request, connection in
            let earlier = log.update { log in
                log.append(request)
                return log.count { $0.target == request.target } - 1
            }
            if request.path == "/robots.txt", let robots { return connection.respond(200, body: robots.utf8) }
            handler(request, connection, earlier)
        }
    }

    deinit { server.stop() }

    var url: String { server.url }
    var requests: [Request] { log.value.filter { $0.path != "/robots.txt" && !$0.path.hasPrefix("/v0/") } }
    var apiRequests: [Request] { log.value.filter { $0.path.hasPrefix("/v0/") } }
}

extension TimeSource {
    /// Time that passes only by sleeping.
    static func simulated(_ clock: Shared<Double>) -> TimeSource {
        TimeSource(now: { clock.value }, sleep: { seconds in clock.update { $0 += seconds } })
    }
}

func fixtureSite() throws -> SwitchedSite {
    let store = FixtureStore(fixtures: projectRoot + "/Fixtures", snapshots: projectRoot + "/Snapshots")
    return SwitchedSite(content: FixturePages(try store.fixtures()).answer(to:))
}

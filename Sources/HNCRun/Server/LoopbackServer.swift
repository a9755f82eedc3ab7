import Foundation
import HNCBytes
import HNCSupport

/// A small HTTP server on 127.0.0.1, with a thread for each connection.
package final class LoopbackServer: Sendable {
    package typealias Handler = @Sendable (Request, Connection) -> Void

    private static let connectionLimit = 256
    private static let backlog: Int32 = 128
    private static let pollMilliseconds: Int32 = 100

    package let port: Int
    private let listener: Int32
    private let connections = Locked(0)
    private let isStopped = Locked(false)

    package var url: String { "http://127.0.0.1:\(port)" }

    /// Starts listening. Port 0 takes any free port.
    package convenience init(port: Int = 0, handler: @escaping Handler) throws {
        try self.init(port: port) { (connection: Connection) in
            if let request = connection.receive() { handler(request, connection) }
        }
    }

    package convenience init(port: Int = 0, serve: @escaping @Sendable (Connection) -> Void) throws {
        let listener = socket(AF_INET, Platform.streamSocket, 0)
        var on: Int32 = 1
        setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &on, socklen_t(MemoryLayout<Int32>.size))
        var address = sockaddr_in(address: inet_addr("127.0.0.1"), port: port)
        let isListening = withSocketAddress(&address) { address, size in
            bind(listener, address, size) == 0 && listen(listener, Self.backlog) == 0
                && getsockname(listener, address, &size) == 0
        }
        guard isListening else {
            defer { close(listener) }
            throw InputError("cannot listen on port \(port): \(Platform.lastError)")
        }
        self.init(taking: listener, port: address.port, serve: serve)
    }

    /// Takes over a socket that is listening, perhaps in another network namespace.
    package init(taking listener: Int32, port: Int, serve: @escaping @Sendable (Connection) -> Void) {
        self.listener = listener
        self.port = port
        Thread.detachNewThread { self.accept(serve) }
    }

    package func stop() {
        isStopped.withLock { isStopped in
            if !isStopped { shutdown(listener, Int32(SHUT_RDWR)) }
            isStopped = true
        }
    }

    private func accept(_ serve: @escaping @Sendable (Connection) -> Void) {
        defer { close(listener) }
        while !isStopped.withLock(\.self) {
            // On Darwin `shutdown` does not wake `accept`, so the wait must end by itself.
            var waiting = pollfd(fd: listener, events: Int16(POLLIN), revents: 0)
            guard poll(&waiting, 1, Self.pollMilliseconds) > 0 else { continue }
            let socket = Foundation.accept(listener, nil, nil)
            guard socket >= 0 else {
                usleep(10_000)
                continue
            }
            _ = fcntl(socket, F_SETFD, FD_CLOEXEC)
            let isAdmitted = connections.add(1) <= Self.connectionLimit
            let work: @Sendable () -> Void = {
                let connection = Connection(socket: socket)
                if isAdmitted { serve(connection) } else { connection.respond(503) }
                shutdown(socket, Int32(SHUT_WR))
                close(socket)
                self.connections.add(-1)
            }
            if isAdmitted { Thread.detachNewThread(work) } else { work() }
        }
    }
}

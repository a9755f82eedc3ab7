import HNCBytes

/// Answers a program's connections, and remembers what it wanted and could not have.
final class Traffic: Sendable {
    struct Summary: Sendable {
        fileprivate(set) var requestCount = 0
        /// The hosts that it asked for, and that are not ours.
        fileprivate(set) var otherHosts: Set<String> = []
        /// True if it broke off a handshake, as a program does that brings its own list of authorities.
        fileprivate(set) var refusedCertificate = false
    }

    private static let hostLimit = 100

    private let hosts: Set<String>
    /// Nil refuses every secure connection.
    private let identity: TLSIdentity?
    private let limit: Int
    private let answer: @Sendable (Request) -> Response
    private let state = Locked(Summary())

    init(hosts: Set<String>, identity: TLSIdentity?, limit: Int, answer: @escaping @Sendable (Request) -> Response) {
        self.hosts = hosts
        self.identity = identity
        self.limit = limit
        self.answer = answer
    }

    var summary: Summary { state.withLock { $0 } }

    var reasonToStop: String? {
        summary.requestCount >= limit ? "made the limit of \(limit) requests" : nil
    }

    func note(otherHost host: String) {
        state.withLock { summary in
            if summary.otherHosts.count < Self.hostLimit { summary.otherHosts.insert(host) }
        }
    }

    /// Plain HTTP, or a client that takes us for its proxy.
    func serve(_ connection: Connection) {
        guard let request = connection.receive() else { return }
        guard request.method == "CONNECT" else { return respond(to: request, on: connection) }
        guard admits(request.target.prefix { $0 != ":" }.lowercased(), on: connection) else { return }
        connection.send("HTTP/1.1 200 OK\r\n\r\n".utf8)
        serveSecurely(connection)
    }

    func serveSecurely(_ connection: Connection) {
        guard let identity, !connection.serveSecurely(as: identity, respond(to:on:)) else { return }
        state.withLock { $0.refusedCertificate = true }
    }

    private func respond(to request: Request, on connection: Connection) {
        guard admits(request.host, on: connection) else { return }
        state.withLock { $0.requestCount += 1 }
        connection.respond(to: request, with: answer(request))
    }

    private func admits(_ host: String, on connection: Connection) -> Bool {
        if hosts.contains(host) || host == Enclosure.address || host.isEmpty { return true }
        note(otherHost: host)
        connection.respond(502)
        return false
    }
}

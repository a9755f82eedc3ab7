import Foundation
import HNCBytes
import HNCProcesses
import HNCSupport

/// Answers a program's connections. It keeps the messages for other hosts, and notes the hosts that were asked for.
final class Traffic: Sendable {
    struct Summary: Sendable {
        fileprivate(set) var requestCount = 0
        /// The hosts that it asked for, and that are not ours.
        fileprivate(set) var otherHosts: Set<String> = []
        /// Those that it sent a message to.
        fileprivate(set) var recipients: Set<String> = []
        /// True if it broke off a handshake, as a program does that brings its own list of authorities.
        fileprivate(set) var refusedCertificate = false
        fileprivate var sentBytes = 0
        fileprivate var latestHost: String?
    }

    private static let hostLimit = 100
    private static let secondsToCatchUp = 5.0

    /// If false, no other host has an address.
    let takesMessages: Bool
    private let hosts: Set<String>
    /// Nil refuses every secure connection.
    private let identity: TLSIdentity?
    private let limit: Int
    private let answer: @Sendable (Request) -> Response
    private let state = Locked(Summary())
    /// The handshakes and requests that are under way.
    private let openExchanges = Locked(0)
    private let sent = Locked<[Message]>([])

    init(
        for job: Enclosure.Job, hosts: Set<String>, identity: TLSIdentity?,
        answer: @escaping @Sendable (Request) -> Response
    ) {
        takesMessages = job.maySend
        limit = job.requestLimit
        self.hosts = hosts
        self.identity = identity
        self.answer = answer
    }

    var summary: Summary { state.withLock { $0 } }
    var messages: [Message] { sent.withLock { $0 } }

    /// True while the program waits for us.
    var isAnswering: Bool { openExchanges.withLock(\.self) > 0 }

    var reasonToStop: String? {
        let summary = summary
        if summary.requestCount >= limit { return "made the limit of \(limit) requests" }
        return summary.sentBytes > Subprocess.outputLimit
            ? "sent more than the limit of \(Subprocess.outputLimit >> 20) MB" : nil
    }

    /// Waits for our own threads. A program that refuses our certificate may have exited before they have noted that.
    func catchUp() {
        let deadline = Platform.steadySeconds + Self.secondsToCatchUp
        while isAnswering, Platform.steadySeconds < deadline { usleep(1000) }
    }

    /// True if the name leads to us.
    func resolves(_ host: String) -> Bool {
        if hosts.contains(host) { return true }
        note(otherHost: host)
        return takesMessages
    }

    /// Plain HTTP, or a client that takes us for its proxy.
    func serve(_ connection: Connection) {
        guard let request = connection.receive() else { return }
        guard request.method == "CONNECT" else { return respond(to: request, on: connection) }
        guard resolves(request.target.prefix { $0 != ":" }.lowercased()) else { return connection.respond(502) }
        connection.send("HTTP/1.1 200 OK\r\n\r\n".utf8)
        serveSecurely(connection)
    }

    func serveSecurely(_ connection: Connection) {
        secure(connection) { secured in
            if let request = secured.receive() { respond(to: request, on: secured) }
        }
    }

    /// - Parameter opensWithTLS: If false, the client may ask for it later.
    func takeMail(on connection: Connection, opensWithTLS: Bool) {
        // A program may log in first, and scrape for long before it sends.
        connection.setPatience(0)
        // SMTP names no host, so without a handshake only the look-up before it tells.
        let isRemote = connection.ownAddress == inet_addr(Enclosure.address)
        let lookedUp = (isRemote ? summary.latestHost : nil) ?? "localhost"
        func talk(on connection: Connection, greets: Bool) -> MailSession.End {
            var session = MailSession(on: connection)
            if greets { session.greet() }
            return session.run { keep(Message(mail: $0, to: connection.secureHost ?? lookedUp)) }
        }
        guard opensWithTLS || talk(on: connection, greets: true) == .startsTLS else { return }
        secure(connection) { _ = talk(on: $0, greets: opensWithTLS) }
    }

    private func secure(_ connection: Connection, _ work: (Connection) -> Void) {
        guard let secured = shakeHands(on: connection) else { return }
        work(secured)
        secured.endTLS()
    }

    private func shakeHands(on connection: Connection) -> Connection? {
        guard let identity else { return nil }
        openExchanges.add(1)
        defer { openExchanges.add(-1) }
        let secured = connection.secured(as: identity)
        if secured == nil { state.withLock { $0.refusedCertificate = true } }
        return secured
    }

    private func respond(to request: Request, on connection: Connection) {
        openExchanges.add(1)
        defer { openExchanges.add(-1) }
        if hosts.contains(request.host) || request.host == Enclosure.address || request.host.isEmpty {
            state.withLock { $0.requestCount += 1 }
            connection.respond(to: request, with: answer(request))
        } else if takesMessages, let message = Message(request) {
            keep(message)
            connection.respond(to: request, with: Message.receipt(for: request))
        } else {
            note(otherHost: request.host)
            connection.respond(502)
        }
    }

    private func keep(_ message: Message) {
        sent.withLock { $0.append(message) }
        state.withLock { summary in
            summary.requestCount += 1
            summary.sentBytes += message.body.count
            if summary.recipients.count < Self.hostLimit { summary.recipients.insert(message.host) }
        }
    }

    private func note(otherHost host: String) {
        state.withLock { summary in
            summary.latestHost = host
            if summary.otherHosts.count < Self.hostLimit { summary.otherHosts.insert(host) }
        }
    }
}

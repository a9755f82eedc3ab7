import Foundation
import HNCSupport

/// One socket, which carries one request, or one talk with a mail server.
package struct Connection {
    private static let patience = 10.0

    private let socket: Int32
    private var session: TLSSession?

    init(socket: Int32) {
        self.socket = socket
        setPatience(Self.patience)
    }

    var isSecure: Bool { session != nil }

    /// The host that a client has named in its handshake.
    var secureHost: String? { session?.host }

    /// Our end's IPv4 address, in the network's byte order.
    var ownAddress: UInt32 { ownEnd.sin_addr.s_addr }

    var ownPort: Int { ownEnd.port }

    /// An IPv6 address is cut, but has its port in the same place.
    private var ownEnd: sockaddr_in {
        var address = sockaddr_in()
        _ = withSocketAddress(&address) { getsockname(socket, $0, &$1) }
        return address
    }

    /// Waits a moment. True if `receivePiece` would now return at once.
    func awaitPiece() -> Bool {
        var waiting = pollfd(fd: socket, events: Int16(POLLIN), revents: 0)
        return poll(&waiting, 1, 100) > 0
    }

    /// For how many seconds the other side may keep us waiting. With 0, for ever.
    func setPatience(_ seconds: Double) {
        var limit = timeval(tv_sec: Int(seconds), tv_usec: 0)
        for option in [SO_RCVTIMEO, SO_SNDTIMEO] {
            setsockopt(socket, SOL_SOCKET, option, &limit, socklen_t(MemoryLayout<timeval>.size))
        }
    }

    /// The same connection through TLS, which the caller must end. Nil if the client broke off the handshake.
    func secured(as identity: TLSIdentity) -> Connection? {
        var secured = self
        secured.session = identity.session(on: socket)
        return secured.isSecure ? secured : nil
    }

    func endTLS() { session?.end() }

    /// Returns false once the client has gone.
    @discardableResult
    package func send(_ bytes: some Sequence<UInt8>) -> Bool {
        var rest = Array(bytes)[...]
        while !rest.isEmpty {
            let sent = rest.withUnsafeBytes { bytes in
                retryingInterrupted {
                    session?.write(bytes) ?? Foundation.send(socket, bytes.baseAddress, bytes.count, Platform.noSignal)
                }
            }
            guard sent > 0 else { return false }
            rest = rest.dropFirst(sent)
        }
        return true
    }

    func respond(
        _ status: Int, headers: [String: String] = [:], body: some Collection<UInt8> = [], sendsBody: Bool = true
    ) {
        let fields = [
            "Content-Type": "text/html; charset=utf-8", "Content-Length": "\(body.count)", "Connection": "close",
        ]
        .merging(headers) { $1 }.sorted { $0.key < $1.key }.map { "\($0): \($1)\r\n" }
        let head = "HTTP/1.1 \(status) \(status < 300 ? "OK" : "Not OK")\r\n\(fields.joined())\r\n"
        send(Array(head.utf8) + (sendsBody ? Array(body) : []))
    }

    func respond(to request: Request, with response: Response) {
        respond(response.status, headers: response.headers, body: response.body, sendsBody: request.method != "HEAD")
    }

    /// The request, or nil after refusing it or giving up on a slow client.
    func receive() -> Request? {
        let deadline = Platform.steadySeconds + Self.patience
        var reader = HTTPReader()
        while Platform.steadySeconds < deadline, let piece = receivePiece() {
            do {
                let hadHead = reader.hasHead
                try reader.take(piece)
                if let request = try Request(from: reader) { return request }
                if !hadHead, reader.headers["expect"] != nil { send("HTTP/1.1 100 Continue\r\n\r\n".utf8) }
            } catch {
                respond(error.status)
                return nil
            }
        }
        return nil
    }

    /// The next bytes, or nil once the other side has gone or has kept us waiting.
    func receivePiece() -> [UInt8]? {
        let piece = [UInt8](unsafeUninitializedCapacity: 1 << 16) { buffer, count in
            let room = UnsafeMutableRawBufferPointer(buffer)
            let received = retryingInterrupted {
                session?.read(into: room) ?? recv(socket, room.baseAddress, room.count, 0)
            }
            count = max(0, received)
        }
        return piece.isEmpty ? nil : piece
    }
}

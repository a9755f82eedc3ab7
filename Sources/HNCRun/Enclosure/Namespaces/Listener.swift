import Foundation
import HNCSpawn
import HNCSupport

/// A port at which a program listens.
struct Listener: Sendable {
    /// One line of the kernel's table of TCP sockets.
    private struct Socket {
        let address: [UInt32]
        let port: Int
        let otherPort: Int
        let state: Substring

        /// A line opens as `0: 0100007F:1F90 00000000:0000 0A`, where each word of an address is as it lies in memory.
        init?(_ line: String) {
            let fields = line.split { $0 == " " || $0 == ":" }
            guard fields.count > 5, let port = Int(fields[2], radix: 16), let otherPort = Int(fields[4], radix: 16)
            else { return nil }
            address = stride(from: 0, to: fields[1].count, by: 8).compactMap {
                UInt32(fields[1].dropFirst($0).prefix(8), radix: 16)
            }
            self.port = port
            self.otherPort = otherPort
            state = fields[5]
        }
    }

    private static let established: Substring = "01"
    private static let listening: Substring = "0A"

    let port: Int
    /// True if the program holds a connection to it, as it does to a browser's driver or a database.
    let isInUse: Bool
    /// True if it has made one in the last minute.
    let wasUsed: Bool
    private let address: [UInt32]

    /// One for each port. Connections from `callingPorts` are ours, and not the program's.
    static func all(in table: String, besides ours: [HNCPort], callingPorts: Set<Int>) -> [Listener] {
        let sockets = table.lines.compactMap(Socket.init).filter { socket in
            !ours.contains { [$0.address] == socket.address && $0.port == socket.port }
        }
        let own = sockets.filter { $0.state != listening && callingPorts.isDisjoint(with: [$0.port, $0.otherPort]) }
        let used = Set(own.flatMap { [$0.port, $0.otherPort] })
        let inUse = Set(own.filter { $0.state == established }.map(\.otherPort))
        var seen: Set<Int> = []
        return sockets.filter { $0.state == listening && seen.insert($0.port).inserted }.map {
            Listener(
                port: $0.port, isInUse: inUse.contains($0.port), wasUsed: used.contains($0.port), address: $0.address)
        }.sorted { $0.port < $1.port }
    }

    var isIPv6: Bool { address.count > 1 }

    /// Linux takes the address that means "any" for localhost.
    func connect(_ socket: Int32) -> Bool {
        func connect(to address: some Any) -> Bool {
            var target = address
            return withSocketAddress(&target) { Foundation.connect(socket, $0, $1) == 0 }
        }
        guard isIPv6 else { return connect(to: sockaddr_in(address: address.first ?? 0, port: port)) }
        var target = sockaddr_in6()
        target.sin6_family = sa_family_t(AF_INET6)
        target.sin6_port = UInt16(port).bigEndian
        target.sin6_addr = address.withUnsafeBytes { $0.loadUnaligned(as: in6_addr.self) }
        return connect(to: target)
    }
}

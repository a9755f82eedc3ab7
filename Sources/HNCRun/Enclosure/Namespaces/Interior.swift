import Foundation
import HNCBytes
import HNCSpawn
import HNCSupport

/// A look into one start: whether its processes are busy, and where they listen.
final class Interior: Sendable {
    private let users: Int32
    private let network: Int32
    private let processes: Int32
    private let terminal: Int32
    /// Where we listen ourselves.
    private let ownPorts: [HNCPort]
    /// From where we have connected.
    private let callingPorts = Locked<Set<Int>>([])

    /// It closes the start's `network` and `processes`, and copies the other descriptors.
    init(taking start: HNCEnclosed, users: Int32, terminal: Int32?, ownPorts: [HNCPort]) {
        self.users = fcntl(users, F_DUPFD_CLOEXEC, 0)
        self.terminal = fcntl(terminal ?? -1, F_DUPFD_CLOEXEC, 0)
        self.ownPorts = ownPorts
        network = start.network
        processes = start.processes
    }

    deinit {
        for descriptor in [users, network, processes, terminal] where descriptor >= 0 { close(descriptor) }
    }

    /// True if no thread is running, or waiting for a disk.
    var isAtRest: Bool {
        func entries(of folder: String) -> [String] {
            let names = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
            return names.filter { Int($0) != nil }.map { Paths.join(folder, $0) }
        }
        return !entries(of: folder).lazy.flatMap { entries(of: $0 + "/task") }.contains { thread in
            // The state follows the name, which is in brackets and may hold anything.
            guard let status = try? Files.read(thread + "/stat"), let end = status.lastIndex(of: UInt8(ascii: ")"))
            else { return true }
            return status[at: end + 2].isAny(of: "RD")
        }
    }

    var hasTerminal: Bool { terminal >= 0 }

    /// True if the program has set its terminal to give it each key as it is typed.
    var readsKeys: Bool {
        var settings = termios()
        return tcgetattr(terminal, &settings) == 0 && settings.c_lflag & tcflag_t(ICANON) == 0
    }

    /// In the order of their ports.
    var listeners: [Listener] {
        let tables = ["tcp", "tcp6"].map { (try? Files.text("\(folder)/1/net/\($0)")) ?? "" }
        return Listener.all(in: tables.joined(), besides: ownPorts, callingPorts: callingPorts.withLock(\.self))
    }

    /// Lends `work` a connection. Nil if none can be made.
    func call<Output>(_ listener: Listener, _ work: (Connection) -> Output) -> Output? {
        let socket = hnc_open_socket(users, network, listener.isIPv6 ? AF_INET6 : AF_INET)
        guard socket >= 0 else { return nil }
        defer { close(socket) }
        let connection = Connection(socket: socket)
        // Under the lock, so that no look takes the connection for one of the program's own.
        let isConnected = callingPorts.withLock { ports in
            guard listener.connect(socket) else { return false }
            ports.insert(connection.ownPort)
            return true
        }
        return isConnected ? work(connection) : nil
    }

    private var folder: String { "/proc/self/fd/\(processes)" }
}

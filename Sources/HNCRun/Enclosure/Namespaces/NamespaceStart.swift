import Foundation
import HNCProcesses
import HNCSpawn

/// One start of a program in a `NamespaceSandbox`, which must outlive it.
final class NamespaceStart: SandboxStart {
    /// What we offer at one port.
    private struct Service {
        let port: HNCPort
        /// Nil for DNS.
        let serve: (@Sendable (Connection) -> Void)?

        init(at address: String, _ number: Int32, serve: (@Sendable (Connection) -> Void)?) {
            port = HNCPort(address: inet_addr(address), port: number, is_datagram: serve == nil ? 1 : 0, socket: -1)
            self.serve = serve
        }
    }

    let process: Subprocess
    let javaOptions: [String] = []
    private(set) var refusal: NoEnclosure?
    private(set) var interior: Interior?
    private let base: HNCBase
    private let steps: [LayoutStep]
    /// By their numbers in the layer.
    private let writableFolders: [String]
    private let traffic: Traffic
    private let job: Enclosure.Job
    private var servers: [LoopbackServer] = []
    private var nameSocket: Int32 = -1
    /// Nil until the program has started.
    private var handles: HNCEnclosed?

    init(
        _ process: Subprocess, from base: HNCBase, by steps: [LayoutStep], writable: [String], traffic: Traffic,
        job: Enclosure.Job
    ) {
        self.process = process
        self.base = base
        self.steps = steps
        writableFolders = writable
        self.traffic = traffic
        self.job = job
    }

    var launcher: Subprocess.Launcher? {
        { [self] arguments, environment, folder, pipes, process in
            var enclosed = HNCEnclosed()
            var failedStep: Int32 = 0
            var ports = services.map(\.port)
            let size = job.hasTerminal ? Enclosure.terminalSize : (columns: 0, rows: 0)
            let code = LayoutStep.withCSteps(steps) { steps in
                ports.withUnsafeMutableBufferPointer { ports in
                    let plan = HNCPlan(
                        base: base, steps: steps.baseAddress, step_count: Int32(steps.count), ports: ports.baseAddress,
                        port_count: Int32(ports.count), columns: UInt16(size.columns), rows: UInt16(size.rows))
                    return hnc_enclose(arguments, environment, folder, &pipes, &process, plan, &enclosed, &failedStep)
                }
            }
            if code == 0 {
                handles = enclosed
                serve(at: ports)
                interior = Interior(
                    taking: enclosed, users: base.users, terminal: job.hasTerminal ? pipes[1] : nil,
                    ownPorts: ports)
            } else if failedStep != HNC_STEP_PROGRAM {
                refusal = NoEnclosure(atStep: Int(failedStep), of: steps, code: code)
            }
            return code
        }
    }

    private var services: [Service] {
        let plain = [
            // A resolver without settings asks localhost.
            Service(at: "127.0.0.1", 53, serve: nil), Service(at: Enclosure.address, 80, serve: traffic.serve),
            Service(at: Enclosure.address, 443, serve: traffic.serveSecurely),
        ]
        // At every address, since many programs hand their mail to localhost.
        let mail = [25, 465, 587, 2525].map { port in
            Service(at: "0.0.0.0", port) { [traffic] in traffic.takeMail(on: $0, opensWithTLS: port == 465) }
        }
        return plain.filter { $0.port.port != 80 || !job.takesPort80 } + (traffic.takesMessages ? mail : [])
    }

    private func serve(at ports: [HNCPort]) {
        for (service, port) in zip(services, ports) {
            guard let serve = service.serve else {
                nameSocket = port.socket
                continue
            }
            servers.append(LoopbackServer(taking: port.socket, port: Int(port.port), serve: serve))
        }
    }

    func tend() { NameServer.answerQuestions(at: nameSocket, resolving: traffic.resolves) }

    var isFull: Bool {
        var room = statvfs()
        return fstatvfs(handles?.layer ?? -1, &room) == 0 && room.f_bavail == 0
    }

    func writtenFiles() -> [WrittenFile] {
        guard let handles else { return [] }
        return writableFolders.enumerated().flatMap { number, folder in
            WrittenFile.all(in: "/proc/self/fd/\(handles.layer)/\(number)/upper", standingFor: folder)
        }
    }

    func end() {
        for server in servers { server.stop() }
        guard let handles else { return }
        let descriptors = [nameSocket, handles.layer, handles.mounts]
        // The kernel waits a while for each mount that it takes down, and the next start need not.
        Thread.detachNewThread {
            for descriptor in descriptors { close(descriptor) }
        }
    }
}

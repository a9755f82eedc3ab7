import Foundation
import HNCFiles
import HNCProcesses
import HNCServer
import HNCSpawn
import HNCText

/// Linux namespaces: a network of nothing but loopback, files that only seem to change, and processes of its own.
struct NamespaceRoom: Room {
    private let folder: String
    fileprivate let overlays: Overlays
    /// All but the last.
    private let mounts: [Mount]

    init(for folder: String, hosts: [String], trust: Trust, scratch: String) throws {
        self.folder = folder
        overlays = try Overlays(for: folder, scratch: scratch)
        let own = (try? Files.text("/etc/hosts")) ?? "127.0.0.1 localhost\n"
        let names = hosts.map { host in "\(Enclosure.address) \(host)\n" }.joined()
        // The user's own lines could send our hosts elsewhere.
        let others = own.lines.filter { line in !hosts.contains(where: line.contains) }
        try Files.write((names + others.joined(separator: "\n") + "\n").utf8, to: scratch + "/hosts")
        try Files.write("nameserver 127.0.0.1\n".utf8, to: scratch + "/resolv.conf")

        let hidden = ["/run", "/dev/shm"].filter(Files.isFolder).map { place in
            Mount.memory(at: place, bytes: Enclosure.writtenBytesLimit)
        }
        let replaced =
            [Mount.bind(scratch + "/resolv.conf", to: "/etc/resolv.conf")]
            + Trust.systemBundles.map { bundle in .bind(trust.bundle, to: bundle) }
            + Self.sockets().map { socket in .bind("/dev/null", to: socket) }
        mounts =
            [.memory(at: Overlays.stage, bytes: Enclosure.writtenBytesLimit)] + overlays.staging + hidden
            + overlays.placing
            + [.bind(scratch + "/hosts", to: "/etc/hosts")] + replaced.map(\.optional)
    }

    func prepare(_ job: Enclosure.Job, serving traffic: Traffic, scratch: String) throws -> any RoomStart {
        let replaced = try job.replacedFiles.enumerated().map { number, file in
            try Files.write(file.value, to: "\(scratch)/\(number)")
            // A script may be started as a program.
            chmod("\(scratch)/\(number)", 0o700)
            return Mount.bind("\(scratch)/\(number)", to: file.key)
        }
        var process = Subprocess(job.words, folder: folder, timeout: job.timeout)
        for name in Proxy.variables { process.variables[name] = .some(nil) }
        return NamespaceStart(process, mounts: mounts + replaced + [.processes], overlays: overlays, traffic: traffic)
    }

    /// A database may listen at a file outside `/run`, and a read-only file system does not stop a connection.
    private static func sockets() -> Set<String> {
        let lines = ((try? Files.read("/proc/net/unix")).map { bytes in String(decoding: bytes, as: UTF8.self) } ?? "")
            .lines
        let paths = lines.compactMap { line in
            line.firstIndex(of: "/").map { start in (line[..<start], String(line[start...])) }
        }
        return Set(
            paths.filter { before, path in before.last == " " && !path.hasPrefix("/run/") }.map { _, path in path })
    }
}

private final class NamespaceStart: RoomStart {
    let process: Subprocess
    let javaOptions: [String] = []
    private(set) var refusal: NoEnclosure?
    private let mounts: [Mount]
    private let overlays: Overlays
    private let traffic: Traffic
    private var servers: [LoopbackServer] = []
    /// Nil until the program has started.
    private var handles: HNCEnclosed?

    init(_ process: Subprocess, mounts: [Mount], overlays: Overlays, traffic: Traffic) {
        (self.process, self.mounts, self.overlays, self.traffic) = (process, mounts, overlays, traffic)
    }

    var launcher: Subprocess.Launcher? {
        { [self] arguments, environment, folder, pipes, process in
            var enclosed = HNCEnclosed()
            let code = Mount.withCMounts(mounts) { mounts in
                hnc_enclose(
                    arguments, environment, folder, &pipes, &process, mounts, Int32(mounts.count), Enclosure.address,
                    &enclosed)
            }
            guard code == 0 else {
                refusal = NoEnclosure(atStep: Int(enclosed.failed_step), of: mounts, code: code)
                return code
            }
            handles = enclosed
            servers = [
                LoopbackServer(taking: enclosed.http, port: 80) { [traffic] connection in traffic.serve(connection) },
                LoopbackServer(taking: enclosed.https, port: 443) { [traffic] connection in
                    traffic.serveSecurely(connection)
                },
            ]
            return 0
        }
    }

    func tend() {
        guard let handles else { return }
        for host in NameServer.refuseQuestions(at: handles.names) { traffic.note(otherHost: host) }
    }

    func writtenFiles() -> [WrittenFile] {
        guard let handles else { return [] }
        return overlays.folders.enumerated().flatMap { number, folder in
            WrittenFile.all(in: "/proc/self/fd/\(handles.layer)/\(number)/upper", standingFor: folder)
        }
    }

    func end() {
        for server in servers { server.stop() }
        for descriptor in [handles?.names, handles?.layer].compactMap(\.self) { close(descriptor) }
    }
}

import Foundation
import HNCProcesses
import HNCSpawn
import HNCSupport

/// Linux namespaces: a network of nothing but loopback, files that only seem to change, and processes of its own.
final class NamespaceSandbox: Enclosure.Sandbox {
    /// Where a program finds the files that we hand it.
    static let handedFolder = "/run/hncontract"

    private static let terminalVariables: [String: String?] = ["TERM": "xterm-256color", "COLUMNS": nil, "LINES": nil]

    private let folder: String
    private let writable: WritableFolders
    private let base: HNCBase
    /// By path, what stands in for the system's settings.
    private let settings: [String: [UInt8]]

    /// - Parameters:
    ///   - folder: Absolute.
    ///   - hosts: The names that lead to us.
    ///   - authority: In PEM. It replaces the system's list.
    /// - Throws: If the system allows no enclosure.
    init(for folder: String, hosts: [String] = [], authority: [UInt8]? = nil) throws(NoEnclosure) {
        self.folder = folder
        let mounts = MountTable()
        writable = WritableFolders(for: folder, mounts: mounts)
        var settings = [
            "/etc/hosts": Self.hostsFile(naming: hosts), "/etc/resolv.conf": Array("nameserver 127.0.0.1\n".utf8),
        ]
        for bundle in Trust.systemBundles { settings[bundle] = authority }
        self.settings = settings

        let steps = ReadOnlyRoot(mounts, under: writable).steps
        var made = HNCBase()
        var failedStep: Int32 = 0
        let code = LayoutStep.withCSteps(steps) {
            hnc_prepare_base($0.baseAddress, Int32($0.count), &made, &failedStep)
        }
        guard code == 0 else { throw NoEnclosure(atStep: Int(failedStep), of: steps, code: code) }
        base = made
    }

    deinit {
        for descriptor in [base.users, base.mounts] where descriptor >= 0 { close(descriptor) }
    }

    func prepare(_ job: Enclosure.Job, serving traffic: Traffic, scratch: String) -> any SandboxStart {
        prepare(job, serving: traffic)
    }

    /// - Parameter handedFiles: By name, what the program finds in `handedFolder`.
    func prepare(_ job: Enclosure.Job, serving traffic: Traffic, handedFiles: [String: [UInt8]] = [:]) -> NamespaceStart
    {
        let root = ReadOnlyRoot.path
        var steps: [LayoutStep] = [
            .memory(at: ReadOnlyRoot.layer), .memory(at: root + "/run"), .memory(at: root + "/dev/shm", mode: 0o1777),
            LayoutStep.terminals(at: root + "/dev/pts").optional,
        ]
        steps += writable.steps
        steps += [.processes(at: root + "/proc"), .enter(root), .folder(Self.handedFolder)]
        steps += handedFiles.map { name, bytes in .file("\(Self.handedFolder)/\(name)", holding: bytes) }
        steps += Self.replacing(settings, kind: "setting").map(\.optional)
        if let trust = job.privateTrust {
            let folders = trust.replacedFolders.flatMap(Self.replacing(folder:with:))
            steps += (Self.replacing(trust.replacedFiles, kind: "bundle") + folders).map(\.optional)
        }
        steps += Self.replacing(job.replacedFiles, kind: "replacement")

        var process = Subprocess(job.words, folder: folder, timeout: job.timeout)
        for name in Proxy.variables { process.variables[name] = .some(nil) }
        if job.hasTerminal { process.variables.merge(Self.terminalVariables) { _, ours in ours } }
        return NamespaceStart(
            process, from: base, by: steps, writable: writable.folders, traffic: traffic, job: job)
    }

    private static func replacing(_ files: [String: [UInt8]], kind: String) -> [LayoutStep] {
        files.enumerated().flatMap { number, file -> [LayoutStep] in
            let standIn = "\(handedFolder)/\(kind)-\(number)"
            // A script may be started as a program.
            return [.file(standIn, holding: file.value, rights: FileRights(mode: 0o755)), .bind(standIn, to: file.key)]
        }
    }

    /// What the program writes there is not read.
    private static func replacing(folder: String, with files: [String: [UInt8]]) -> [LayoutStep] {
        Paths.upwards(from: folder).reversed().map { .folder($0) } + [.memory(at: folder)]
            + files.map { name, bytes in .file(Paths.join(folder, name), holding: bytes) }
    }

    private static func hostsFile(naming hosts: [String]) -> [UInt8] {
        let own = (try? Files.text("/etc/hosts")) ?? "127.0.0.1 localhost\n"
        // The user's own lines could send our hosts elsewhere.
        let others = own.lines.filter { !hosts.contains(where: $0.contains) }
        let lines = hosts.map { "\(Enclosure.address) \($0)" } + others
        return Array((lines.joined(separator: "\n") + "\n").utf8)
    }
}

import HNCFiles
import HNCProcesses
import HNCServer

/// The enclosure of a command that is handed its page.
///
/// Unlike in an `Enclosure`, no host's name leads to us, so it needs no certificates. What the command writes is thrown
/// away unread.
package struct OfflineEnclosure: Sendable {
    /// What a command has done.
    package struct Result: Sendable {
        package let outcome: Subprocess.Outcome
        /// The names that it looked up, in vain.
        package let hosts: Set<String>
    }

    /// Where the command can ask us.
    package static let origin = "http://\(Enclosure.address)"

    private let room: NamespaceRoom

    package init(in folder: String) throws(NoEnclosure) { room = try NamespaceRoom(for: Paths.absolute(folder)) }

    /// Where a command finds a file that it is handed.
    package static func path(ofHanded name: String) -> String { Paths.join(NamespaceRoom.handedFolder, name) }

    /// Several may run at once.
    /// - Parameters:
    ///   - job: What to start.
    ///   - files: By name, what it is handed.
    ///   - stoppingAt: It is stopped as soon as it asks for one of these hosts.
    ///   - answer: Answers a request to `origin`.
    /// - Returns: What it has done.
    /// - Throws: As `Enclosure.run` does.
    package func run(
        _ job: Enclosure.Job, handing files: [String: [UInt8]], stoppingAt: Set<String>,
        answering answer: @escaping @Sendable (Request) -> Response
    ) throws -> Result {
        let traffic = Traffic(hosts: [], identity: nil, limit: job.requestLimit, answer: answer)
        let start = room.prepare(job, serving: traffic, handedFiles: files)
        defer { start.end() }
        var process = start.process
        for (name, value) in job.variables { process.variables[name] = value }
        let outcome = try start.watch(process, input: job.input) { _ in
            traffic.summary.otherHosts.first(where: stoppingAt.contains).map { "asked for \($0)" }
        }
        return Result(outcome: outcome, hosts: traffic.summary.otherHosts)
    }
}

import HNCProcesses
import HNCSupport

/// The enclosure of a command that is handed its page.
///
/// Unlike in an `Enclosure`, no host's name leads to us, so it needs no certificates. What the command writes is thrown
/// away unread.
struct OfflineEnclosure: Sendable {
    /// What a command has done.
    struct Result: Sendable {
        let outcome: Subprocess.Outcome
        /// The names that it looked up, in vain.
        let hosts: Set<String>

        /// What it wanted and could not have, which may be why it failed.
        var hindrance: String? {
            if let limit = Hindrance(namedIn: outcome.errorOutput) { return limit.description }
            guard !hosts.isEmpty else { return nil }
            return "it asked for \(Secrets.masking(quote: listed(hosts.sorted()))), and the enclosure has no network"
        }
    }

    /// Where the command can ask us.
    static let origin = "http://\(Enclosure.address)"

    private let sandbox: NamespaceSandbox

    init(in folder: String) throws(NoEnclosure) { sandbox = try NamespaceSandbox(for: Paths.absolute(folder)) }

    /// Where a command finds a file that it is handed.
    static func path(ofHanded name: String) -> String { Paths.join(NamespaceSandbox.handedFolder, name) }

    /// Several may run at once.
    /// - Parameters:
    ///   - job: What to start.
    ///   - files: By name, what it is handed.
    ///   - stoppingAt: It is stopped as soon as it asks for one of these hosts.
    ///   - answer: Answers a request to `origin`.
    /// - Returns: What it has done.
    /// - Throws: As `Enclosure.run` does.
    func run(
        _ job: Enclosure.Job, handing files: [String: [UInt8]], stoppingAt: Set<String>,
        answering answer: @escaping @Sendable (Request) -> Response
    ) throws -> Result {
        let traffic = Traffic(for: job, hosts: [], identity: nil, answer: answer)
        let start = sandbox.prepare(job, serving: traffic, handedFiles: files)
        defer { start.end() }
        var process = start.process
        for (name, value) in job.variables { process.variables[name] = value }
        let outcome = try start.watch(process, input: job.input) { _ in
            traffic.summary.otherHosts.first(where: stoppingAt.contains).map { .cutShort("asked for \($0)") }
        }
        return Result(outcome: outcome, hosts: traffic.summary.otherHosts)
    }
}

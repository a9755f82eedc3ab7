import Foundation
import HNCProcesses
import HNCSupport

/// Runs a program where some hosts are our server, and where what it writes is read and then thrown away.
///
/// It guards against accidents. It is no defence against code that means harm.
package struct Enclosure: Sendable {
    package enum Kind: Sendable {
        case namespaces
        /// Proxy variables and a copy of the folder, which hold back only a program that goes along with them.
        case proxy
    }

    /// One start of a program.
    package struct Job: Sendable {
        package var words: [String]
        package var input: [UInt8]
        var pipedInput: PipedInput?
        package var timeout: Double
        package var variables: [String: String] = [:]
        /// By absolute path, what the program finds in place of a file's content.
        var replacedFiles: [String: [UInt8]] = [:]
        var requestLimit = 2000
        /// If true, any other host takes a post or a mail.
        var maySend = false
        // A proxy can give none of the next three.
        var hasTerminal = false
        var privateTrust: PrivateTrust?
        /// If true, the program may listen there, and reaches us only by HTTPS.
        var takesPort80 = false
        /// See `Subprocess.takePipes`.
        package var takePipes: (@Sendable (_ input: Int32, _ output: Int32) -> Void)?

        package init(_ words: [String], input: [UInt8], timeout: Double) {
            self.words = words
            self.input = input
            self.timeout = timeout
        }
    }

    /// What a program has done.
    package struct Result: Sendable {
        package let outcome: Subprocess.Outcome
        package let files: [WrittenText]
        let traffic: Traffic.Summary
        var messages: [Message] = []
        /// If true, its standard output is what it sent to that.
        var hadTerminal = false
        /// True if it has written all that it may.
        var isFull = false
    }

    /// A program while it runs.
    package struct Progress {
        let outcome: Subprocess.Outcome
        let traffic: Traffic
        /// Nil without namespaces.
        let interior: Interior?
        /// Also reads what it has written.
        let result: () -> Result
    }

    /// Asked many times a second whether to stop the program.
    package typealias Watcher = (Progress) -> Subprocess.Stop?

    static let writtenBytesLimit = 512 << 20
    /// Where the hosts are, inside the namespaces. It is not localhost, so that a program's own services are not us.
    package static let address = "127.0.0.80"
    /// So large that a reader cuts no title and no link, and has room for a whole page.
    static let terminalSize = (columns: 250, rows: 200)
    private static let secondsToWrite = 2.0

    package let kind: Kind
    /// Absolute.
    package let folder: String
    private let hosts: Set<String>
    private let identity: TLSIdentity
    private let trust: Trust
    private let sandbox: any Sandbox
    /// The program sees what is put here before it starts. What it writes here is not read.
    package let scratch: String

    /// Lends `work` an enclosure for programs that run in `folder`.
    package static func with<Output>(
        _ kind: Kind, in folder: String, hosts: [String], _ work: (Enclosure) throws -> Output
    )
        throws -> Output
    {
        try Scratch.withFolder { scratch in
            try work(Enclosure(kind, folder: Paths.absolute(folder), hosts: hosts, scratch: Paths.absolute(scratch)))
        }
    }

    private init(_ kind: Kind, folder: String, hosts: [String], scratch: String) throws {
        self.kind = kind
        self.folder = folder
        self.hosts = Set(hosts)
        self.scratch = scratch
        identity = try TLSIdentity(hosts: hosts)
        trust = try Trust(identity.authority, in: scratch)
        switch kind {
        case .namespaces: sandbox = try NamespaceSandbox(for: folder, hosts: hosts, authority: trust.authority)
        case .proxy: sandbox = ProxySandbox(folder: folder)
        }
    }

    /// For a program that has refused our certificate.
    func privateTrust(for words: [String]) -> PrivateTrust {
        PrivateTrust(of: trust, for: words, in: folder, scratch: scratch)
    }

    /// Several may run at once.
    /// - Throws: `NoEnclosure` if the system allows no enclosure, and `Subprocess.Failure` if the program cannot start.
    package func run(
        _ job: Job, answering answer: @escaping @Sendable (Request) -> Response, watcher: Watcher = { _ in nil }
    )
        throws -> Result
    {
        let own = "\(scratch)/\(UUID().uuidString)"
        defer { try? FileManager.default.removeItem(atPath: own) }
        let traffic = Traffic(for: job, hosts: hosts, identity: identity, answer: answer)
        let start = try sandbox.prepare(job, serving: traffic, scratch: own)
        defer { start.end() }

        var process = start.process
        process.grace = Self.secondsToWrite
        process.errorOutputLimit = Subprocess.outputLimit / 2
        process.takePipes = job.takePipes
        process.pipedInput = job.pipedInput
        for variables in [trust.variables(javaOptions: start.javaOptions), job.variables] {
            for (name, value) in variables { process.variables[name] = value }
        }

        func result(_ outcome: Subprocess.Outcome) -> Result {
            let files = WrittenText.all(
                in: start.writtenFiles().filter { !Paths.isInside($0.path, scratch) }, scratch: own)
            return Result(
                outcome: outcome, files: files, traffic: traffic.summary, messages: traffic.messages,
                hadTerminal: job.hasTerminal, isFull: start.isFull)
        }
        let outcome = try start.watch(process, input: job.input) { outcome in
            let soFar = copy outcome
            let progress = Progress(outcome: soFar, traffic: traffic, interior: start.interior) { result(soFar) }
            return traffic.reasonToStop.map(Subprocess.Stop.cutShort) ?? watcher(progress)
        }
        // One that we have ended may have been in the middle of a handshake, which is no refusal.
        if !outcome.isEndedByUs { traffic.catchUp() }
        return result(outcome)
    }
}

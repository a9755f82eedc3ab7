import Foundation
import HNCBytes
import HNCSpawn
import HNCSupport

/// A program that runs without a shell, under a deadline and an output cap, and without our secrets.
package struct Subprocess: Sendable {
    package struct Failure: Error, Equatable, CustomStringConvertible {
        package enum Kind: Sendable {
            case couldNotStart
            /// It ended by itself, and not with 0.
            case crashed
            /// It was past a limit.
            case stopped
            /// `endAll` ended it.
            case interrupted
        }

        package let kind: Kind
        package let description: String
        /// The end of what it wrote to standard error.
        package var errorOutput = ""
    }

    /// Why a program is ended before it ends itself.
    package enum Stop: Sendable {
        /// It may have had more to give. With the reason.
        case cutShort(String)
        /// It has done its work, and only waits to be asked for more, as a server does.
        case finished
    }

    /// What a program has printed, and how it ended.
    package struct Outcome: Sendable {
        package internal(set) var output: [UInt8] = []
        package internal(set) var errorOutput: [UInt8] = []
        /// True if it has read all that a `PipedInput` may hold, and there was more. It is then stopped.
        package internal(set) var hasReadPastLimit = false
        /// Why we stopped it, if we did.
        package fileprivate(set) var stopReason: String?
        /// True if that reason is the deadline.
        package fileprivate(set) var ranOutOfTime = false
        /// True if we ended it as `finished`. What it then said of the interruption is left out of its error output.
        package fileprivate(set) var wasFinished = false
        /// Nil if it exited with 0, or was stopped.
        package fileprivate(set) var crash: String?

        package var isEndedByUs: Bool { stopReason != nil || wasFinished }
    }

    package typealias Words = UnsafePointer<UnsafeMutablePointer<CChar>?>
    /// Starts a program as `hnc_spawn` does. Returns 0 or an errno.
    package typealias Launcher = (
        _ arguments: Words, _ environment: Words, _ folder: String, _ pipes: inout [Int32], _ process: inout Int32
    ) -> Int32

    package static let outputLimit = 32 << 20
    /// Servers may ignore SIGINT, and have given their result already.
    private static let graceWhenFinished = 0.3
    /// The process groups that are running. Nil once they have been ended.
    private static let running = Locked<Set<Int32>?>([])

    package let arguments: [String]
    /// Added to our own environment. Nil takes a variable away.
    package var variables: [String: String?] = [:]
    package var folder: String
    /// Of more than this, the end is kept.
    package var errorOutputLimit = 64 << 10
    /// A program that is to stop gets SIGINT, and so many seconds to write what it has.
    package var grace = 0.0
    /// Is handed our ends of its standard input and output, in order to talk with it, and must close them.
    package var takePipes: (@Sendable (_ input: Int32, _ output: Int32) -> Void)?
    /// It follows any other input.
    package var pipedInput: PipedInput?
    private let timeout: Double

    package init(_ arguments: [String], folder: String = ".", timeout: Double) {
        self.arguments = arguments
        self.folder = folder
        self.timeout = timeout
    }

    /// Ends every running program, and lets no other start. Each has a process group of its own, which the terminal's
    /// Ctrl-C does not reach.
    package static func endAll() {
        running.withLock { groups in
            for group in groups ?? [] { kill(-group, SIGKILL) }
            groups = nil
        }
    }

    private static var wereEnded: Bool { running.withLock { $0 == nil } }

    /// Returns the standard output of a run that exits with 0.
    package func run(input: [UInt8] = []) throws(Failure) -> [UInt8] { try watch(input: input).successfulOutput() }

    /// Runs the program to its end, to a limit, or until `stop` gives a reason. That is asked many times a second.
    package func watch(
        input: [UInt8], launcher: Launcher? = nil, stop: (borrowing Outcome) -> Stop? = { _ in nil }
    ) throws(Failure) -> Outcome {
        let (process, pipes) = try start(by: launcher)
        var streams = Streams(pipes, input: input, then: pipedInput)
        var outcome = Outcome()
        var status = Int32(0)
        var hasExited = false
        var ownErrorOutput: [UInt8]?
        var deadline = Platform.steadySeconds + timeout
        defer {
            // The whole group, so that nothing the command started outlives it.
            kill(-process, SIGKILL)
            Self.running.withLock { _ = $0?.remove(process) }
            if !hasExited { waitpid(process, &status, 0) }
            streams.close()
        }
        while true {
            hasExited = hasExited || waitpid(process, &status, WNOHANG) == process
            let hasMoved = streams.exchange(with: &outcome, waits: !hasExited)
            // Cutting at every read would copy the rest each time.
            if outcome.errorOutput.count > 2 * errorOutputLimit {
                outcome.errorOutput = outcome.errorOutput.suffix(errorOutputLimit)
            }
            if hasExited, !hasMoved { break }
            let isLate = Platform.steadySeconds >= deadline
            if outcome.output.count > Self.outputLimit {
                outcome.stopReason = "printed more than the limit of \(Self.outputLimit >> 20) MB"
                break
            }
            if outcome.hasReadPastLimit {
                outcome.stopReason = "read past the limit of \(PipedInput.limit >> 10) KB of standard input"
                break
            }
            if outcome.isEndedByUs, isLate { break }
            guard !outcome.isEndedByUs,
                let reason = isLate
                    ? .cutShort("did not finish within \(timeout.plain) s") : hasExited ? nil : stop(outcome)
            else { continue }
            switch reason {
            case .cutShort(let reason):
                outcome.stopReason = reason
                outcome.ranOutOfTime = isLate
            case .finished:
                outcome.wasFinished = true
                ownErrorOutput = outcome.errorOutput
            }
            deadline = Platform.steadySeconds + (outcome.wasFinished ? Self.graceWhenFinished : grace)
            if grace > 0 { kill(-process, SIGINT) }
        }
        guard !Self.wereEnded || status == 0 else { throw Self.interruption }
        outcome.errorOutput = ownErrorOutput ?? outcome.errorOutput
        if !outcome.isEndedByUs, status != 0 {
            outcome.crash = Self.crash(status, isPassedOn: launcher != nil)
        }
        return outcome
    }

    /// - Parameters:
    ///   - status: From `waitpid`.
    ///   - isPassedOn: If true, it is from a process that waited for the program, and tells a signal as shells do.
    /// - Returns: How the program ended, in words.
    private static func crash(_ status: Int32, isPassedOn: Bool) -> String {
        let signal = status & 0x7F
        let code = status >> 8 & 0xFF
        if signal != 0 { return "crashed with signal \(signal)" }
        return isPassedOn && (129...159).contains(code)
            ? "crashed with signal \(code - 128)" : "exited with code \(code)"
    }

    private static let interruption = Failure(kind: .interrupted, description: "was interrupted")

    private func start(by launcher: Launcher?) throws(Failure) -> (process: Int32, pipes: [Int32]) {
        var all = ProcessInfo.processInfo.environment.filter { name, _ in Secrets.Variable(rawValue: name) == nil }
        for (name, value) in variables { all[name] = value }
        let words = arguments.map { strdup($0) } + [nil]
        let environment = all.map { name, value in strdup("\(name)=\(value)") } + [nil]
        defer { for word in words + environment { free(word) } }
        // A command may exit without reading its input.
        signal(SIGPIPE, SIG_IGN)
        var pipes: [Int32] = [-1, -1, -1]
        var process: Int32 = 0
        let code = Self.running.withLock { groups -> Int32? in
            guard groups != nil else { return nil }
            let code =
                launcher?(words, environment, folder, &pipes, &process)
                ?? hnc_spawn(words, environment, folder, &pipes, &process)
            if code == 0 { groups?.insert(process) }
            return code
        }
        guard let code else { throw Self.interruption }
        guard code == 0 else {
            throw Failure(kind: .couldNotStart, description: "could not start: \(String(cString: strerror(code)))")
        }
        guard let takePipes else { return (process, pipes) }
        takePipes(pipes[0], pipes[1])
        return (process, [-1, -1, pipes[2]])
    }
}

extension Subprocess.Outcome {
    /// The standard output, if the program exited with 0.
    package func successfulOutput() throws(Subprocess.Failure) -> [UInt8] {
        guard let failure = stopReason ?? crash else { return output }
        throw Subprocess.Failure(
            kind: stopReason == nil ? .crashed : .stopped, description: failure,
            errorOutput: String(decoding: errorOutput, as: UTF8.self))
    }
}

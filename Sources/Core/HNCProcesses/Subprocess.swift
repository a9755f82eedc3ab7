import Foundation
import HNCSpawn
import HNCSystem
import HNCText
import Synchronization

/// A program that runs without a shell, under a deadline and an output cap, and without our secrets.
package struct Subprocess: Sendable {
    package struct Failure: Error, Equatable, CustomStringConvertible {
        package let description: String
        /// The end of what it wrote to standard error.
        package var errorOutput = ""
        /// True if `endAll` stopped it.
        package var isInterruption = false
    }

    private static let outputLimit = 32 << 20
    private static let errorOutputLimit = 64 << 10
    /// The process groups that are running. Nil once they have been ended.
    private static let running = Mutex<Set<Int32>?>([])

    package let arguments: [String]
    /// Added to our own environment.
    package var variables: [String: String] = [:]
    private let folder: String
    private let timeout: Double

    package init(_ arguments: [String], folder: String = ".", timeout: Double) {
        self.arguments = arguments
        self.folder = folder
        self.timeout = timeout
    }

    /// Ends every running program, and lets no other start. Each has a process group of its own, which the terminal's
    /// Ctrl-C does not reach. Returns true if any was running.
    @discardableResult
    package static func endAll() -> Bool {
        running.withLock { groups in
            defer { groups = nil }
            for group in groups ?? [] { kill(-group, SIGKILL) }
            return groups?.isEmpty == false
        }
    }

    package static var wereEnded: Bool { running.withLock { groups in groups == nil } }

    /// Returns the standard output of a run that exits with 0.
    package func run(input: [UInt8] = []) throws(Failure) -> [UInt8] {
        let (process, pipes) = try start()
        let deadline = Platform.steadySeconds + timeout
        var streams = zip(pipes, [POLLOUT, POLLIN, POLLIN]).map { pollfd(fd: $0, events: Int16($1), revents: 0) }
        var status: Int32 = 0
        var hasExited = false
        defer {
            // The whole group, so that nothing the command started outlives it.
            kill(-process, SIGKILL)
            Self.running.withLock { groups in _ = groups?.remove(process) }
            if !hasExited { waitpid(process, &status, 0) }
            for stream in streams where stream.fd >= 0 { close(stream.fd) }
        }
        var unsent = input[...]
        var received: [[UInt8]] = [[], [], []]
        var buffer = [UInt8](repeating: 0, count: 1 << 16)
        func failure(_ description: String) -> Failure {
            Failure(
                description: description, errorOutput: String(decoding: received[2], as: UTF8.self),
                isInterruption: Self.wereEnded)
        }

        while true {
            hasExited = hasExited || waitpid(process, &status, WNOHANG) == process
            let isOpen = streams[1].fd >= 0 || streams[2].fd >= 0
            if poll(&streams, 3, hasExited || !isOpen ? 0 : 20) == 0, hasExited { break }
            if !isOpen { usleep(200) }
            guard Platform.steadySeconds < deadline else { throw failure("did not finish within \(timeout.plain) s") }
            for index in streams.indices where streams[index].fd >= 0 && streams[index].revents != 0 {
                let descriptor = streams[index].fd
                let count =
                    index == 0
                    ? unsent.withUnsafeBytes { write(descriptor, $0.baseAddress, $0.count) }
                    : read(descriptor, &buffer, buffer.count)
                if count > 0 {
                    if index == 0 { unsent = unsent.dropFirst(count) } else { received[index] += buffer[..<count] }
                } else if count == 0 || (errno != EAGAIN && errno != EINTR) {
                    close(descriptor)
                    streams[index].fd = -1
                }
            }
            received[2].removeFirst(max(0, received[2].count - Self.errorOutputLimit))
            guard received[1].count <= Self.outputLimit else {
                throw failure("printed more than the limit of \(Self.outputLimit >> 20) MB")
            }
        }
        if status & 0x7F != 0 { throw failure("crashed with signal \(status & 0x7F)") }
        if status != 0 { throw failure("exited with code \(status >> 8 & 0xFF)") }
        return received[1]
    }

    private func start() throws(Failure) -> (process: Int32, pipes: [Int32]) {
        let inherited = ProcessInfo.processInfo.environment.filter { name, _ in Secrets.Variable(rawValue: name) == nil
        }
        let words = arguments.map { word in strdup(word) } + [nil]
        let environment =
            inherited.merging(variables) { _, own in own }.map { name, value in strdup("\(name)=\(value)") } + [nil]
        defer { for word in words + environment { free(word) } }
        // A command may exit without reading its input.
        signal(SIGPIPE, SIG_IGN)
        var pipes: [Int32] = [-1, -1, -1]
        var process: Int32 = 0
        let code = Self.running.withLock { groups -> Int32? in
            guard groups != nil else { return nil }
            let code = hnc_spawn(words, environment, folder, &pipes, &process)
            if code == 0 { groups?.insert(process) }
            return code
        }
        guard let code else { throw Failure(description: "was interrupted", isInterruption: true) }
        guard code == 0 else { throw Failure(description: "could not start: \(String(cString: strerror(code)))") }
        for pipe in pipes { _ = fcntl(pipe, F_SETFL, O_NONBLOCK) }
        return (process, pipes)
    }
}

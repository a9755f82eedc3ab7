import Foundation
import HNCSupport

/// Results go to standard output, and everything else to standard error.
enum Console {
    static func print(_ text: String) throws { try print(Array(text.utf8)) }

    static func print(_ bytes: [UInt8]) throws {
        StatusLine.end()
        guard Files.write(bytes, to: STDOUT_FILENO) || errno == EPIPE else {
            throw InputError("cannot write to standard output: \(Platform.lastError)")
        }
    }

    /// One line that may hold a user's text.
    static func say(_ line: String) throws { try print(line.loggable + "\n") }

    @Sendable static func error(_ line: String) {
        let shown = Secrets.masking(message: line).loggable + "\n"
        StatusLine.interrupt { Files.write(Array(shown.utf8), to: STDERR_FILENO) }
    }

    /// What is waiting in a pipe or a file on standard input. It does not wait for a pipe that is only left open.
    static func pipedInput() -> [UInt8] {
        let limit = 64 << 10
        let patienceMilliseconds = Int32(200)
        var input = [UInt8]()
        var buffer = [UInt8](repeating: 0, count: 4096)
        var stream = pollfd(fd: STDIN_FILENO, events: Int16(POLLIN), revents: 0)
        while isatty(STDIN_FILENO) == 0, input.count < limit, poll(&stream, 1, patienceMilliseconds) > 0,
            case let count = read(STDIN_FILENO, &buffer, buffer.count), count > 0
        {
            input += buffer[..<count]
        }
        return input
    }

    static var isInColour: Bool {
        let environment = ProcessInfo.processInfo.environment
        return isatty(STDOUT_FILENO) == 1 && environment["NO_COLOR", default: ""].isEmpty
            && environment["TERM"] != "dumb"
    }
}

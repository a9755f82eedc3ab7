import Foundation
import HNCProcesses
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
    static func say(_ line: String) throws { try print(wrapping().message(line).loggable + "\n") }

    /// The same, with a margin before each line that it takes.
    static func say(_ line: String, after margin: String) throws {
        try print(
            wrapping().lines(of: line.printable, lead: margin, indent: margin).joined(separator: "\n").loggable + "\n")
    }

    @Sendable static func error(_ line: String) {
        let shown = wrapping(for: STDERR_FILENO).message(Secrets.masking(message: line)).loggable + "\n"
        StatusLine.interrupt { Files.write(Array(shown.utf8), to: STDERR_FILENO) }
    }

    /// Only a terminal's lines are wrapped, so that a log can be searched.
    static func wrapping(for descriptor: Int32 = STDOUT_FILENO) -> Wrapping {
        Wrapping(width: Platform.terminalWidth(of: descriptor))
    }

    /// Nil if it is a terminal, or was closed, so that its number may go to a file of ours.
    static func pipedInput(patience: Double) -> PipedInput? {
        isatty(STDIN_FILENO) == 0 && fcntl(STDIN_FILENO, F_GETFD) == 0
            ? PipedInput(STDIN_FILENO, patience: patience) : nil
    }

    static var isInColour: Bool {
        let environment = ProcessInfo.processInfo.environment
        return isatty(STDOUT_FILENO) == 1 && environment["NO_COLOR", default: ""].isEmpty
            && environment["TERM"] != "dumb"
    }
}

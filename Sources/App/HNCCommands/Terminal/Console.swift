import Foundation
import HNCFiles
import HNCSystem
import HNCText

/// Results go to standard output, and everything else to standard error.
enum Console {
    static func print(_ text: String) throws { try print(Array(text.utf8)) }

    static func print(_ bytes: [UInt8]) throws {
        guard Files.write(bytes, to: STDOUT_FILENO) || errno == EPIPE else {
            throw InputError("cannot write to standard output: \(Platform.lastError)")
        }
    }

    /// One line that may hold a user's text.
    static func say(_ line: String) throws { try print(line.loggable + "\n") }

    @Sendable static func error(_ line: String) { Files.write(Array((line.loggable + "\n").utf8), to: STDERR_FILENO) }

    static var isInColour: Bool {
        let environment = ProcessInfo.processInfo.environment
        return isatty(STDOUT_FILENO) == 1 && environment["NO_COLOR", default: ""].isEmpty
            && environment["TERM"] != "dumb"
    }

    /// Draws a bar if standard error is a terminal, and clears it at the end.
    static func progress(_ done: Int, of total: Int) {
        guard done == total || done * 100 / total != (done - 1) * 100 / total, isatty(STDERR_FILENO) == 1 else {
            return
        }
        let filled = done * 30 / total
        let bar = String(repeating: "█", count: filled) + String(repeating: "░", count: 30 - filled)
        Files.write(Array((done == total ? "\r\u{1B}[K" : "\r\(bar) \(done) of \(total)").utf8), to: STDERR_FILENO)
    }
}

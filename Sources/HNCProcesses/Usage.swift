import Foundation
import HNCSpawn
import HNCSupport

/// What one start of a program has cost, with the programs that it started.
///
/// Linux charges a program with the peak memory of the process that started it, and we may hold large pages. So a fresh
/// copy of hncontract stands between the two, and reports on its error output.
package struct Usage: Sendable {
    /// The first argument of that copy.
    private static let flag = "--hncontract-meter"
    private static let mark = "hncontract-usage"

    package let processorMilliseconds: Double
    package let elapsedMilliseconds: Double
    package let peakMegabytes: Double
    /// False if it has left a process running, whose cost is unknown.
    package let isWhole: Bool

    /// Nil if the program did not end well.
    package init?(reportedIn errorOutput: [UInt8]) {
        let line = String(decoding: errorOutput, as: UTF8.self).lines.last { $0.hasPrefix(Self.mark) }
        guard let figures = line?.split(separator: " ").compactMap({ Double($0) }), figures.count == 4 else {
            return nil
        }
        processorMilliseconds = figures[0] * 1000
        elapsedMilliseconds = figures[1] * 1000
        peakMegabytes = figures[2] / 1_000_000
        isWhole = figures[3] != 0
    }

    /// The command line that runs a program and reports its usage.
    package static func command(metering words: [String], by executable: String) -> [String] {
        [executable, flag] + words
    }

    /// If this process is such a copy, it does that work and exits.
    package static func meterIfAsked(by arguments: [String]) {
        guard arguments.count > 1, arguments[0] == flag else { return }
        var usage = HNCUsage()
        let code = hnc_run_metered(arguments.dropFirst().map { strdup($0) } + [nil], &usage)
        let report =
            "\n\(mark) \(usage.processor_seconds) \(usage.elapsed_seconds) \(usage.peak_bytes) \(usage.is_whole)\n"
        if code == 0 { _ = write(STDERR_FILENO, report, report.utf8.count) }
        _exit(code)
    }
}

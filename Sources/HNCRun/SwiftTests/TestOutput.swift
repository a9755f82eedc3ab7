import Foundation
import HNCProcesses
import HNCSupport

/// What a test command has printed. Its last line seldom names the cause, since the runner has the last word.
struct TestOutput {
    private static let shownLines = 3

    private let lines: [String]

    init(_ outcome: Subprocess.Outcome) {
        let text = String(decoding: outcome.output + [UInt8(ascii: "\n")] + outcome.errorOutput, as: UTF8.self)
        let plain = text.replacingOccurrences(of: "\u{1B}\\[[0-9;]*[A-Za-z]", with: "", options: .regularExpression)
        lines = plain.split(whereSeparator: \.isNewline).map { String($0).trimmed }.filter { !$0.isEmpty }
    }

    /// True if the runner says that its filter has left no test. It may then exit with any code.
    var hasRunNoTest: Bool { lines.contains { $0.contains(anyOf: ["No matching test", "Test run with 0 tests"]) } }

    /// The first errors of the compiler or the runner, or else its warning that no test matches, or its last lines.
    var cause: String {
        let signs = ["error: ", "Caught error", "No matching test"]
        var seen: Set<String> = []
        // The compiler says each error again, under the line of source.
        let telling = lines.filter { $0.contains(anyOf: signs) && !$0.contains("`- ") && seen.insert($0).inserted }
        let shown = telling.isEmpty ? lines.suffix(Self.shownLines) : telling.prefix(Self.shownLines)
        return shown.joined(separator: " ⏎ ")
    }

    /// What Swift says as it traps.
    var trap: String {
        lines.first { $0.contains(anyOf: ["Fatal error", "Precondition failed", "Assertion failed"]) } ?? cause
    }
}

import HNCBytes

/// Words the commands that we tell the user to run, so that they work from where the user stands.
package enum OwnCommand {
    /// By the start of the commands that need them.
    private static let neededWords = Locked<[String: [String]]>([:])

    /// From now on these words follow each command that starts with `prefix`, as `--config FILE` must.
    package static func append(_ words: [String], to prefix: String = "") {
        neededWords.withLock { $0[prefix] = words }
    }

    /// - Parameters:
    ///   - command: What follows `hncontract`, as it is typed.
    ///   - arguments: Words that may need quotes.
    ///   - program: What follows `--`.
    /// - Returns: The whole line.
    package static func line(_ command: String, _ arguments: [String] = [], program: [String] = []) -> String {
        let needed = neededWords.withLock(\.self).filter { command.hasPrefix($0.key) }.sorted { $0.key > $1.key }
        let words = arguments + needed.flatMap(\.value) + (program.isEmpty ? [] : ["--"] + program)
        return (["hncontract", command] + words.map(\.shellQuoted)).joined(separator: " ")
    }

    /// True for a text that `line` has worded.
    package static func isLine(_ text: String) -> Bool { text.hasPrefix("hncontract ") }
}

/// One command. This table drives parsing, help and shell completions.
struct Command: Sendable {
    let name: String
    /// The operands, as help shows them.
    var operands = ""
    var operandCount = 0...0
    let summary: String
    var options: [Option] = []
    let run: @Sendable (Invocation) async throws -> Int32

    var words: [String] { name.split(separator: " ").map(String.init) }

    var allOptions: [Option] { options + [.config, .verbose] }
}

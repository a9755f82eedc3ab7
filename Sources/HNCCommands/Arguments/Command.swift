/// One command. This table drives parsing, help and shell completions.
struct Command: Sendable {
    let name: String
    /// The operands, as help shows them.
    var operands = ""
    var operandCount = 0...0
    /// True if the operands are a program's command line.
    var takesProgram = false
    /// Short enough for one line of the overview.
    let summary: String
    /// What its own help adds, such as how it differs from a command that it is taken for.
    var explanation = ""
    var options: [Option] = []
    let run: @Sendable (Invocation) async throws -> Int32

    var words: [String] { name.split(separator: " ").map(String.init) }

    var allOptions: [Option] { options + [.config, .verbose] }

    /// The first arguments, among which our options may stand. They end at `--`, or at a program's name.
    func ownArguments(in arguments: [String]) -> ArraySlice<String> {
        let own = arguments.prefix { $0 != "--" }
        guard takesProgram else { return own }
        let flagsWithValue = allOptions.filter { $0.value != nil }.map(\.flag)
        let name = own.indices.first { position in
            let isValue = position > 0 && flagsWithValue.contains(own[position - 1])
            return !own[position].hasPrefix("-") && !isValue
        }
        return own[..<(name ?? own.endIndex)]
    }
}

import HNCSupport

extension Command {
    private enum Shell: String, CaseIterable { case bash, zsh, fish }

    static let completions = Command(
        name: "completions", operands: "SHELL", operandCount: 1...1, summary: "Print completions for bash, zsh or fish"
    ) { call in
        switch try Shell(named: call.operands[0], for: "shell") {
        case .bash: try Console.print(bashCompletions)
        case .zsh: try Console.print("autoload -U +X bashcompinit && bashcompinit\n" + bashCompletions)
        case .fish: try Console.print(fishCompletions)
        }
        return 0
    }

    /// The words that may follow each start of a command: "" for none, or a group's name.
    private static var nextWords: [(start: String, words: String)] {
        let groups = Dictionary(grouping: Tool.commands.filter { $0.words.count > 1 }, by: \.words[0])
        return [("", Set(Tool.commands.map(\.words[0])).sorted().joined(separator: " "))]
            + groups.sorted { $0.key < $1.key }.map { ($0 + " ", $1.map(\.words[1]).joined(separator: " ")) }
    }

    private static var bashCompletions: String {
        let starts = nextWords.map { "        \"\($0)\") words=\"\($1)\" ;;" }
        let options = Tool.commands.flatMap { command in
            command.allOptions.filter { !$0.choices.isEmpty }.map {
                "        \"\(command.name) \"*\"\($0.flag) \") words=\"\($0.choices.joined(separator: " "))\" ;;"
            } + [
                "        \"\(command.name) \"*) [[ $current == -* ]] && words=\""
                    + "\((command.allOptions.map(\.flag) + ["--help"]).joined(separator: " "))\" ;;"
            ]
        }
        return """
            _hncontract() {
                local current=${COMP_WORDS[COMP_CWORD]} typed="" words="" index
                for ((index = 1; index < COMP_CWORD; index++)); do typed+="${COMP_WORDS[index]} "; done
                case "$typed" in
            \((starts + options).joined(separator: "\n"))
                esac
                COMPREPLY=($(compgen -W "$words" -- "$current"))
            }
            complete -o default -F _hncontract hncontract

            """
    }

    private static var fishCompletions: String {
        // Fish's own test finds a word anywhere, and would take `boundaries check` for `check`.
        let test = """
            function __hncontract_typed
                string match -q -- $argv[1] (string join ' ' -- (commandline -opc)[2..] '')
            end
            """
        let starts = nextWords.map { start, words in
            let condition = start.isEmpty ? "__fish_use_subcommand" : "__hncontract_typed \"\(start)\""
            return "complete -c hncontract -f -n '\(condition)' -a '\(words)'"
        }
        let options = Tool.commands.flatMap { command in
            command.allOptions.map { option in
                let condition = "__hncontract_typed \"\(command.name) *\""
                let help = option.help.shellQuoted
                return "complete -c hncontract -n '\(condition)' -l \(option.name)\(fishValue(of: option)) -d \(help)"
            }
        }
        return ([test] + starts + options).joined(separator: "\n") + "\n"
    }

    private static func fishValue(of option: Option) -> String {
        guard option.choices.isEmpty else { return " -x -a '\(option.choices.joined(separator: " "))'" }
        return option.value == nil ? "" : " -r"
    }
}

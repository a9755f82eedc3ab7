enum Help {
    static let flags = ["--help", "-h"]

    static func overview(of commands: [Command]) -> String {
        """
        hncontract tells you when Hacker News changes its markup, and how to mend your scraper.

        Usage: hncontract COMMAND [OPTIONS]

        \(columns(commands.map { ($0.name, $0.summary) }))

        Exit codes: 0 passed, 1 failed, 2 wrong usage or config, 3 inconclusive.
        `hncontract COMMAND --help` lists a command's options, and `hncontract --version` gives the version.

        """
    }

    static func text(for command: Command) -> String {
        let options = command.allOptions.map { option in
            let choices = option.choices.isEmpty ? "" : ": \(option.choices.joined(separator: ", "))"
            return (
                [option.flag, option.value].compactMap(\.self).joined(separator: " "),
                option.help + choices + (option.isRepeatable ? "; repeatable" : "")
            )
        }
        return """
            \(command.summary).

            Usage: hncontract \(command.name) [OPTIONS]\(command.operands.isEmpty ? "" : " " + command.operands)

            \(columns(options))

            """
    }

    private static func columns(_ rows: [(String, String)]) -> String {
        let width = rows.map(\.0.count).max() ?? 0
        return rows.map { "  \($0)\(String(repeating: " ", count: width - $0.count))  \($1)" }.joined(separator: "\n")
    }
}

import HNCSupport

enum Help {
    static let flags = ["--help", "-h"]

    private static let widestPage = 80
    /// Help that is piped is read by a person too.
    private static var wrapping: Wrapping { Wrapping(width: min(Console.wrapping().width ?? widestPage, widestPage)) }

    static func overview(of groups: [CommandGroup]) -> String {
        let width = groups.flatMap(\.commands).map(\.name.count).max() ?? 0
        let lists = groups.map { group in
            [group.task] + group.commands.flatMap { row($0.name, $0.summary, width: width) }
        }
        let purpose = "hncontract tells you when Hacker News breaks your scraper, and how to mend it."
        let hints = [
            "Exit codes: 0 passed, 1 failed, 2 wrong usage or config, 3 inconclusive.",
            "`hncontract COMMAND --help` lists a command's options, and `hncontract --version` gives the version.",
        ]
        return page(of: [prose(purpose), usage("COMMAND [OPTIONS]")] + lists + [hints.flatMap(prose)])
    }

    static func text(for command: Command) -> String {
        let width = command.allOptions.map(\.synopsis.count).max() ?? 0
        let options = command.allOptions.flatMap { option in
            let choices = option.choices.isEmpty ? "" : ": \(option.choices.joined(separator: ", "))"
            return row(
                option.synopsis, option.help + choices + (option.isRepeatable ? "; repeatable" : ""), width: width)
        }
        return page(of: [
            prose("\(command.summary). \(command.explanation)".trimmed),
            usage("\(command.name) [OPTIONS] \(command.operands)".trimmed), options,
        ])
    }

    private static func page(of paragraphs: [[String]]) -> String {
        paragraphs.joined(separator: [""]).joined(separator: "\n") + "\n"
    }

    private static func prose(_ text: String) -> [String] { wrapping.lines(of: text) }

    private static func usage(_ words: String) -> [String] {
        wrapping.lines(of: "hncontract " + words, lead: "Usage: ", indent: "         ")
    }

    private static func row(_ name: String, _ text: String, width: Int) -> [String] {
        let lead = "  \(name.padded(to: width))  "
        return wrapping.lines(of: text, lead: lead, indent: "".padded(to: lead.count))
    }
}

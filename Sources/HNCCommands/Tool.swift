import Foundation
import HNCContracts
import HNCProcesses
import HNCSupport

package enum Tool {
    static let commands = CommandGroup.all.flatMap(\.commands)

    /// These may read from the terminal, or run until they are stopped.
    private static let waitsForUser = [Command.parse, .select, .snapshotsReview, .serve].map(\.name)

    /// Runs a command line, and returns its exit code.
    package static func run(_ arguments: [String]) async -> Int32 {
        Usage.meterIfAsked(by: arguments)
        // A full disk or a closed pipe is then an error that a write reports.
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
        Proxy.exemptLoopback()
        defer { StatusLine.end() }
        return (try? await Task.onLargeStacks { await exitCode(of: arguments) }.value) ?? 2
    }

    private static func exitCode(of arguments: [String]) async -> Int32 {
        do {
            return try await dispatch(arguments)
        } catch is CancellationError {
            Console.error("hncontract: interrupted")
            return Interrupt.exitCode
        } catch {
            Console.error("hncontract: \(error)")
            return error is UnreachedTest ? 3 : 2
        }
    }

    private static func dispatch(_ written: [String]) async throws -> Int32 {
        var arguments = written.first == "help" ? Array(written.dropFirst()) + ["--help"] : written
        // Shared options may come before the command.
        var shared: [String] = []
        while arguments.count >= 2, [Option.config, .format, .output].map(\.flag).contains(arguments[0]) {
            shared += arguments.prefix(2)
            arguments.removeFirst(2)
        }
        if let command = commands.first(where: { arguments.starts(with: $0.words) }) {
            let rest = shared + arguments.dropFirst(command.words.count)
            guard command.ownArguments(in: rest).contains(where: Help.flags.contains) else {
                Interrupt.watch()
                DotEnv.learn(near: ".")
                if !waitsForUser.contains(command.name) { StatusLine.watch(command.name) }
                let call = try Invocation(rest, for: command)
                OwnCommand.append(call.words(of: .config))
                return try await command.run(call)
            }
            try Console.print(Help.text(for: command))
            return 0
        }
        if arguments == ["--version"] {
            try Console.print("hncontract \(productVersion)\n")
            return 0
        }
        let group = commands.filter { $0.words.count > 1 && $0.words[0] == arguments.first }
        let choices = group.isEmpty ? commands : group
        let depth = group.isEmpty ? 0 : 1
        let overview = Help.overview(of: CommandGroup.all(holding: choices))
        guard arguments.count > depth else { throw InputError("a command is missing\n\n\(overview)") }
        guard Help.flags.contains(arguments[depth]) else {
            let known =
                Set(choices.map { $0.words[depth] }).sorted()
                + (arguments[depth].hasPrefix("-") ? ["--help", "--version"] : [])
            throw InputError("unknown command \"\(arguments[depth])\"\(hint(for: arguments[depth], among: known))")
        }
        try Console.print(overview)
        return 0
    }
}

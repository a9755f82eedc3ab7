import Checks
import Findings
import HNCFiles
import HNCPageChecks
import HNCReporting
import HNCText

/// Where a command's result goes, and in which formats. It is worked out first, so that a slip costs no run.
struct Outputs: Sendable {
    private var destinations: [Destination] = []
    private var inputs: Inputs?
    private var environment: [String: String] = [:]
    private var configPath: String?

    /// For a command that takes no `--format`.
    init() {}

    init(_ call: Invocation, choices: [String]) throws {
        environment = call.environment.filter { _, value in !value.isEmpty }
        configPath = call.value(.config)
        destinations = try Destination.all(of: call, choices: choices)
        // Annotations and text can share a log. Anything else would be unreadable after another format.
        let printed = destinations.filter { destination in destination.file == nil }.map(\.format)
        guard printed.count <= 1 || Set(printed).isSubset(of: ["text", "github"]) else {
            throw call.usage(
                "\(printed.joined(separator: " and ")) cannot share standard output; write one as --format FORMAT=FILE")
        }
        let written = files + call.values(.state) + call.values(.save)
        guard Set(written.map(Paths.absolute)).count == written.count, !written.contains("") else {
            throw call.usage("each output needs a file of its own")
        }
        inputs = Inputs(of: call, besides: [.format, .output])
        try inputs?.requireFree(files)
    }

    private var files: [String] { destinations.compactMap(\.file) }

    func requireFree(of config: Config) throws {
        var inputs = inputs
        inputs?.add(config)
        try inputs?.requireFree(files)
    }

    func write(_ render: (_ format: String, _ isPrinted: Bool) throws -> String) throws {
        try inputs?.requireFree(files)
        for destination in destinations {
            let text = try render(destination.format, destination.file == nil)
            if let file = destination.file { try Files.write(text.utf8, to: file) } else { try Console.print(text) }
        }
    }

    /// Writes the report, and returns its exit code.
    func finish(_ report: Report) throws -> Int32 {
        var report = report.withoutSecrets
        report.homeFile = configPath ?? report.homeFile
        try write { name, isPrinted in
            let format = try Format(named: name, for: "--format")
            let isForGitHub = format == .github || format == .sarif
            return try format.render(
                isForGitHub ? report.withPathsFromRoot(workspace: environment["GITHUB_WORKSPACE"]) : report,
                inColour: isPrinted && Console.isInColour)
        }
        if let summary = environment["GITHUB_STEP_SUMMARY"], destinations.map(\.format).contains("github") {
            try Files.append(Format.markdown.render(report), to: summary)
        }
        return report.verdict.exitCode
    }
}

import Checks
import Findings
import HNCContracts
import HNCReporting
import HNCSupport

/// Where a command's result goes, and in which formats. It is worked out first, so that a slip costs no run.
struct Outputs: Sendable {
    private var destinations: [Destination] = []
    private var inputs: Inputs?
    private var environment: [String: String] = [:]
    private var configPath = ConfigFile.name
    private var isVerbose = false

    /// For a command that takes no `--format`.
    init() {}

    init(_ call: Invocation, choices: [String]) throws {
        environment = call.environment.filter { _, value in !value.isEmpty }
        configPath = call.configPath
        isVerbose = call.has(.verbose)
        destinations = try Destination.all(of: call, choices: choices)
        // Annotations and text can share a log. Anything else would be unreadable after another format.
        let printed = destinations.filter { $0.file == nil }.map(\.format)
        guard printed.count <= 1 || Set(printed).isSubset(of: ["text", "github"]) else {
            throw call.usage(
                "\(printed.joined(separator: " and ")) cannot share standard output; write one as --format FORMAT=FILE")
        }
        let written = files + call.values(.state) + call.values(.save)
        guard Set(written.map(Paths.absolute).map(Spellings.folded)).count == written.count, !written.contains("")
        else {
            throw call.usage("each output needs a file of its own")
        }
        inputs = Inputs(of: call, besides: [.format, .output])
        try inputs?.requireFree(files)
        guard choices == Option.format.choices else { return }
        for file in files where !isStepSummary(file) { try FileKind.report.requireRoom(at: file) }
    }

    private var files: [String] { destinations.compactMap(\.file) }

    /// A step's other commands write there too, so it is only added to.
    private func isStepSummary(_ file: String) -> Bool {
        environment["GITHUB_STEP_SUMMARY"].map(Paths.absolute) == Paths.absolute(file)
    }

    func requireFree(of config: Config) throws {
        var inputs = inputs
        inputs?.add(config)
        try inputs?.requireFree(files)
    }

    /// Writes nothing unless each file is free, or holds a report or an earlier result of this `kind`.
    func write(_ kind: FileKind, _ render: (_ format: String, _ isPrinted: Bool) throws -> String) throws {
        try inputs?.requireFree(files)
        let texts = try destinations.map { try render($0.format, $0.file == nil) }
        // A file that holds the very text loses nothing, whoever wrote it.
        let unchanged = FileKind(kind.name) { texts.contains($0) }
        let replaceable = FileKind(kind.name, anyOf: [unchanged, kind, .report])
        for file in files where !isStepSummary(file) { try replaceable.requireRoom(at: file) }
        for (destination, text) in zip(destinations, texts) {
            switch destination.file {
            case nil: try Console.print(text)
            case let file? where isStepSummary(file): try Files.append(text, to: file)
            case let file?: try replaceable.write(text.utf8, to: file)
            }
        }
    }

    /// Writes the report, and returns its exit code.
    func finish(_ report: Report) throws -> Int32 {
        let report = report.withoutSecrets
        try write(.report) { name, isPrinted in
            let format = try Format(named: name, for: "--format")
            let style = style(isPrinted: isPrinted)
            switch format {
            case .github, .sarif:
                let paths = RepositoryPaths(workspace: environment["GITHUB_WORKSPACE"])
                return try format.render(paths.applied(to: report), style: style, home: paths.path(of: configPath))
            case .html:
                return try format.render(report.withSourceLines.withRowsOfHistory)
            case .text, .json, .junit, .markdown:
                return try format.render(report, style: style)
            }
        }
        if let summary = environment["GITHUB_STEP_SUMMARY"], destinations.map(\.format).contains("github") {
            try Files.append(Format.markdown.render(report), to: summary)
        }
        return report.verdict.exitCode
    }

    private func style(isPrinted: Bool) -> TextStyle {
        var style = TextStyle()
        style.isVerbose = isVerbose
        if isPrinted {
            style.isInColour = Console.isInColour
            style.wrapping = Console.wrapping()
        }
        return style
    }
}

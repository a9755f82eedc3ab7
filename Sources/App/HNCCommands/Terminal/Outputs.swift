import Findings
import HNCFiles
import HNCReporting
import HNCText

/// Where a command's result goes, and in which formats. It is worked out first, so that a slip costs no run.
struct Outputs: Sendable {
    private var targets: [(format: String, file: String?)] = []
    private var stepSummary: String?
    private var configPath: String?

    /// For a command that takes no `--format`.
    init() {}

    init(_ invocation: Invocation, choices: [String]) throws {
        stepSummary = invocation.environment["GITHUB_STEP_SUMMARY"].flatMap { $0.isEmpty ? nil : $0 }
        configPath = invocation.value(.config)
        var files = invocation.values(.output)[...]
        let bare = invocation.values(.format).filter { !$0.contains("=") }.count
        for (index, option) in invocation.given.enumerated() where option.name == "format" {
            let name = option.value.prefix { $0 != "=" }.lowercased()
            guard choices.contains(name) else {
                throw invocation.usage("unknown format \"\(name)\"\(hint(for: name, among: choices))")
            }
            var file = option.value.contains("=") ? String(option.value.dropFirst(name.count + 1)) : nil
            // With as many files as formats they pair up in order. With fewer, a file goes with the format before it.
            let next = invocation.given[(index + 1)...].first { $0.name == "format" || $0.name == "output" }
            if file == nil, invocation.values(.output).count >= bare || next?.name == "output" {
                file = files.popFirst()
            }
            targets.append((name, file == "-" ? nil : file))
        }
        targets += files.map { file in
            (
                Format(forFile: file).map(\.rawValue).flatMap { choices.contains($0) ? $0 : nil } ?? choices[0],
                file == "-" ? nil : file
            )
        }
        if targets.isEmpty { targets = [(choices[0], nil)] }
        // Annotations and text can share a log. Anything else would be unreadable after another format.
        let printed = targets.filter { $0.file == nil }.map(\.format)
        guard printed.count <= 1 || Set(printed).isSubset(of: ["text", "github"]) else {
            throw invocation.usage(
                "\(printed.joined(separator: " and ")) cannot share standard output; write one as --format FORMAT=FILE")
        }
        let paths = targets.compactMap(\.file)
        let places = Set(paths.map(Paths.absolute))
        guard places.count == paths.count, !paths.contains("") else {
            throw invocation.usage("each format needs a file of its own")
        }
        let inputs = invocation.operands + [configPath].compactMap(\.self)
        if let input = inputs.first(where: { input in Files.exists(input) && places.contains(Paths.absolute(input)) }) {
            throw invocation.usage("\(input) is read, so the report cannot be written over it")
        }
    }

    func write(_ render: (_ format: String, _ isPrinted: Bool) throws -> String) throws {
        for (format, file) in targets {
            let text = try render(format, file == nil)
            if let file { try Files.write(text.utf8, to: file) } else { try Console.print(text) }
        }
    }

    /// Writes the report, and returns its exit code.
    func finish(_ report: Report) throws -> Int32 {
        var report = report
        report.homeFile = configPath ?? report.homeFile
        try write { format, isPrinted in
            try Format(named: format, for: "--format").render(report, inColour: isPrinted && Console.isInColour)
        }
        if let stepSummary, targets.contains(where: { $0.format == Format.github.rawValue }) {
            try Files.append(Format.markdown.render(report), to: stepSummary)
        }
        return report.verdict.exitCode
    }
}

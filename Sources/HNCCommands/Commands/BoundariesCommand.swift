import Checks
import HNCBoundaries
import HNCReporting
import HNCSupport

extension Command {
    static let boundariesCheck = Command(
        name: "boundaries check", operands: "[ROOT]", operandCount: 0...1,
        summary: "Check a Swift tree against its architecture rules",
        options: [.preset, knownViolations] + Option.reporting
    ) { call in
        let outputs = try Outputs(call)
        let tree = try BoundariesTree(call)
        let path =
            call.value(knownViolations) ?? tree.config.architecture.baseline
            ?? (Files.exists(tree.defaultBaseline) ? tree.defaultBaseline : nil)
        return try outputs.finish(tree.audit().report(baseline: path.map { (try Baseline(file: $0), $0) }))
    }

    static let boundariesBaseline = Command(
        name: "boundaries baseline", operands: "[ROOT]", operandCount: 0...1,
        summary: "Accept today's violations, so that only new ones fail",
        options: [.preset, knownViolations]
    ) { call in
        let tree = try BoundariesTree(call)
        let path = call.value(knownViolations) ?? tree.config.architecture.baseline ?? tree.defaultBaseline
        // What is there must be a baseline that this release may replace.
        if Files.exists(path) { _ = try Baseline(file: path) }
        let baseline = try tree.audit().baseline
        try baseline.write(to: path)
        try Console.say("wrote \(path) with \(counted(baseline.count, "violation"))")
        return 0
    }

    static let boundariesImports = Command(
        name: "boundaries imports", operands: "PATH…", operandCount: 1...Int.max,
        summary: "List the imports of Swift files",
        options: [.format(["text", "json"]), .output]
    ) { call in
        let outputs = try Outputs(call)
        let found = try Import.all(atPaths: call.operands).flatMap { file, imports in
            imports.map { (file: file, statement: $0) }
        }
        try outputs.write { format, _ in
            guard format == "json" else {
                return found.map { "\($0):\($1.line): \($1.module)".printable.loggable + "\n" }.joined()
            }
            return try JSON.text(
                found.map { ["file": JSON.string($0), "line": JSON($1.line), "module": .string($1.module)] })
        }
        return 0
    }

    static let boundariesGraph = Command(
        name: "boundaries graph", operands: "[ROOT]", operandCount: 0...1,
        summary: "Draw the modules, with violations marked",
        options: [.preset, .format(GraphFormat.allCases.map(\.rawValue)), .output]
    ) { call in
        let outputs = try Outputs(call)
        let graph = try BoundariesTree(call).audit().graph
        try outputs.write { format, _ in try GraphFormat(named: format, for: "--format").render(graph) }
        return 0
    }

    static let boundariesPreset = Command(
        name: "boundaries preset", operands: "NAME", operandCount: 1...1,
        summary: "Print a preset as a config to copy and edit"
    ) { call in
        try Console.print(Preset(named: call.operands[0], for: "preset").text)
        return 0
    }

    private static let knownViolations = Option(
        name: "baseline", value: "FILE", help: "The known violations (default: \(Baseline.defaultName))")
}

/// The tree that a `boundaries` command is about, with the config that governs it.
struct BoundariesTree {
    let config: Config
    let root: String

    init(_ call: Invocation) throws {
        let preset = try call.value(.preset).map { try Preset(named: $0, for: "--preset") }
        let given = call.operands.first
        let own = given.map { Files.join($0, Config.defaultPath) }.flatMap { Files.exists($0) ? $0 : nil }
        // The current folder's config says nothing about a tree elsewhere.
        if let given, own == nil, !call.has(.config),
            !(Files.absolute(given) + "/").hasPrefix(Files.absolute(".") + "/")
        {
            config = try Config([:], folder: given, preset: preset)
        } else {
            config = try Config(path: call.value(.config) ?? own, preset: preset)
        }
        root = given ?? config.architecture.root
    }

    var defaultBaseline: String { Files.join(root, Baseline.defaultName) }

    func audit() throws -> Audit { try Audit(config.architecture, root: root) }
}

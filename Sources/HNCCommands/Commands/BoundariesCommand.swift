import Checks
import HNCBoundaries
import HNCSupport

extension Command {
    static let boundariesCheck = Command(
        name: "boundaries check", operands: "[ROOT] [FILE…]", operandCount: 0...Int.max,
        summary: "Check a Swift tree against its architecture rules",
        explanation: "If you name files, it reports only on those.",
        options: [.preset, knownViolations, .evaluateManifests] + Option.reporting
    ) { call in
        // A Git hook passes files alone. A name that is not there is taken for the root, and refused as one.
        let root = call.operands.first.flatMap { path in Files.isFolder(path) || !Files.exists(path) ? path : nil }
        let paths = Array(call.operands.dropFirst(root == nil ? 0 : 1))
        return try call.outputs.finish(
            call.boundaries(root: root).check(paths: paths, baselineFile: call.value(knownViolations)))
    }

    static let boundariesBaseline = Command(
        name: "boundaries baseline", operands: "[ROOT]", operandCount: 0...1,
        summary: "Accept today's violations, so that only new ones fail",
        options: [.preset, knownViolations, prune, .evaluateManifests]
    ) { call in
        let tree = try call.boundaries(root: call.operands.first)
        let path = call.value(knownViolations) ?? tree.architecture.baseline ?? tree.defaultBaseline
        let audit = try tree.audit()
        try Console.say(
            FileLock.editing(path) {
                try call.has(prune) ? pruneBaseline(at: path, by: audit) : writeBaseline(at: path, by: audit)
            })
        return 0
    }

    /// Returns what to tell the user.
    private static func writeBaseline(at path: String, by audit: Audit) throws -> String {
        let today = audit.baseline
        let written = try Baseline.replaceable(at: path).map { try audit.baseline(replacing: $0, at: path) } ?? today
        try written.write(to: path)
        return "wrote \(path) with \(counted(written.count, "violation"))"
            + remark(onUnjudged: written.count - today.count)
    }

    /// Returns what to tell the user.
    private static func pruneBaseline(at path: String, by audit: Audit) throws -> String {
        let earlier = try Baseline.replaceable(at: path) ?? Baseline(file: path)
        let today = audit.baseline
        let occurring = earlier.pruned(to: today).count
        let pruned = audit.pruning(earlier, at: path)
        try pruned.write(to: path)
        return "wrote \(path) with \(counted(pruned.count, "violation")): dropped \(earlier.count - pruned.count), "
            + "and left out \(today.count - occurring) new" + remark(onUnjudged: pruned.count - occurring)
    }

    private static func remark(onUnjudged count: Int) -> String {
        count == 0
            ? "" : "; kept \(count) that could not be judged, as `\(OwnCommand.line("boundaries check"))` explains"
    }

    static let boundariesPreset = Command(
        name: "boundaries preset", operands: "NAME", operandCount: 1...1,
        summary: "Print a preset as a config to copy and edit"
    ) { call in
        try Console.print(Preset(named: call.operands[0], for: "preset").text)
        return 0
    }

    fileprivate static let knownViolations = Option(
        name: "baseline", value: "FILE", help: "The known violations (default: \(Baseline.defaultName))")
    private static let prune = Option(name: "prune", help: "Only drop what is mended, and accept nothing new")
}

extension Invocation {
    /// The tree that a `boundaries` command is about, with the config that governs it.
    func boundaries(root: String?) throws -> Boundaries {
        let preset = try value(.preset).map { try Preset(named: $0, for: Option.preset.flag) }
        let options = words(of: .preset, Command.knownViolations, .evaluateManifests)
        OwnCommand.append([root].compactMap(\.self) + options, to: "boundaries")
        return try Boundaries(
            root: root, configFile: value(.config), preset: preset?.rawValue,
            evaluatingManifests: has(.evaluateManifests))
    }
}

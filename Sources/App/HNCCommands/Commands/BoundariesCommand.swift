import Checks
import HNCBoundaries
import HNCFiles
import HNCText

extension Command {
    static let boundariesCheck = Command(
        name: "boundaries check", operands: "[ROOT] [FILE…]", operandCount: 0...Int.max,
        summary: "Check a Swift tree, or some of its files, against its architecture rules",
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
        // What is there must be a baseline that this release may replace.
        let earlier = Files.exists(path) || call.has(prune) ? try Baseline(file: path) : nil
        let today = try tree.audit().baseline
        guard call.has(prune), let earlier else {
            try today.write(to: path)
            try Console.say("wrote \(path) with \(counted(today.count, "violation"))")
            return 0
        }
        let pruned = earlier.pruned(to: today)
        try pruned.write(to: path)
        try Console.say(
            "wrote \(path) with \(counted(pruned.count, "violation")): dropped \(earlier.count - pruned.count), "
                + "and left out \(today.count - pruned.count) new")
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
    private static let prune = Option(name: "prune", help: "Only drop what is mended, and accept nothing new")
}

extension Invocation {
    /// The tree that a `boundaries` command is about, with the config that governs it.
    func boundaries(root: String?) throws -> Boundaries {
        let preset = try value(.preset).map { name in try Preset(named: name, for: Option.preset.flag) }
        return try Boundaries(
            root: root, configFile: value(.config), preset: preset?.rawValue,
            evaluatingManifests: has(.evaluateManifests))
    }
}

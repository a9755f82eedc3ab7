import Checks
import HNCBoundaries
import HNCSupport

extension Command {
    static let boundariesInit = Command(
        name: "boundaries init", operands: "[ROOT]", operandCount: 0...1,
        summary: "Write architecture rules that the tree passes today",
        options: [.preset, replace, .evaluateManifests]
    ) { call in
        let (root, path) = call.newProject
        OwnCommand.append(call.operands, to: "boundaries")
        // A lock would make the folder.
        guard Files.isFolder(root) else { throw InputError(file: root, "it is not a folder") }
        try FileLock.editing(path) { try addRules(for: root, toConfigAt: path, call) }
        return 0
    }

    private static func addRules(for root: String, toConfigAt path: String, _ call: Invocation) throws {
        let hasSection = try Files.exists(path) && Config(path: path).hasBoundaries
        let section = hasSection ? try JSON(file: path)["boundaries"]?.object ?? [:] : [:]
        let preset = try call.value(.preset).map { try Preset(named: $0, for: "--preset") }
        if !call.has(replace), let obstacle = obstacle(to: preset, in: section) {
            let line = OwnCommand.line("boundaries init --replace" + (preset.map { " --preset \($0.rawValue)" } ?? ""))
            throw InputError(file: path, "it has \(obstacle) already; to write afresh what init wrote: \(line)")
        }
        let hasStarterRules = section["rules"]?.array?.contains(where: StarterRules.wrote) ?? false
        let writesRules = preset == nil || (call.has(replace) && hasStarterRules)
        var config = try ConfigText(path: path)
        // A comment makes a rule the user's, since it would be lost with it.
        let commented = try config.commentedItems(at: ["boundaries", "rules"])
        let replaced = (section["rules"]?.array ?? []).filter { StarterRules.wrote($0) && !commented.contains($0) }
        let starter = try StarterBoundaries(
            root: root, configPath: path, section: section, preset: preset, replacing: writesRules ? replaced : nil,
            evaluatesManifests: call.has(.evaluateManifests))
        if writesRules, section["rules"] != nil {
            try config.add(starter.rules, to: "rules", of: "boundaries", removing: replaced.contains)
        }
        if preset != nil, section["preset"] != nil { try config.set(["boundaries", "preset"], to: nil) }
        try config.insert(hasSection ? starter.text : "\n" + starter.section, asKeysOf: hasSection ? "boundaries" : nil)
        let remark = try starter.writeBaseline()
        try Files.write(config.text.utf8, to: path)
        for line in ["wrote \(path)", remark].compactMap(\.self) + starter.remarks { try Console.say(line) }
    }

    /// A preset may join rules, and rules may join a preset.
    private static func obstacle(to preset: Preset?, in section: [String: JSON]) -> String? {
        guard preset == nil else { return section["preset"]?.string.map { "the preset \($0)" } }
        return section["rules"]?.array?.contains { $0["kind"] != nil } ?? false ? "boundary rules" : nil
    }

    private static let replace = Option(name: "replace", help: "Write init's rules afresh, and keep your own")
}

import Checks
import HNCBoundaries
import HNCSupport

extension Command {
    static let boundariesInit = Command(
        name: "boundaries init", operands: "[ROOT]", operandCount: 0...1,
        summary: "Write architecture rules that the tree passes today",
        options: [.preset, replace, .evaluateManifests]
    ) { call in
        guard !call.has(replace) || !call.has(.preset) else { throw call.usage("give --preset or --replace, not both") }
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
        guard section["preset"] == nil, section["rules"] == nil || call.has(replace) else {
            let advice = section["preset"] == nil ? "; --replace writes those of init afresh" : ""
            throw InputError(file: path, "it has boundary rules already, which are left as they are" + advice)
        }
        let starter = try StarterBoundaries(
            root: root, configPath: path, section: section,
            preset: try call.value(.preset).map { try Preset(named: $0, for: "--preset") },
            evaluatesManifests: call.has(.evaluateManifests))
        var config = try ConfigText(path: path)
        if section["rules"] != nil {
            try config.add(starter.rules, to: "rules", of: "boundaries", removing: StarterRules.wrote)
        }
        try config.insert(hasSection ? starter.text : "\n" + starter.section, asKeysOf: hasSection ? "boundaries" : nil)
        let remark = try starter.writeBaseline()
        try Files.write(config.text.utf8, to: path)
        for line in ["wrote \(path)", remark].compactMap(\.self) + starter.remarks { try Console.say(line) }
    }

    private static let replace = Option(name: "replace", help: "Write init's rules afresh, and keep your own")
}

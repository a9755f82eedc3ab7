import Checks
import HNCBoundaries
import HNCFiles
import HNCText

extension Command {
    static let boundariesInit = Command(
        name: "boundaries init", operands: "[ROOT]", operandCount: 0...1,
        summary: "Write architecture rules that the tree passes today",
        options: [.preset, .evaluateManifests]
    ) { call in
        let root = call.operands.first ?? "."
        let path = call.value(.config) ?? Paths.join(root, Config.defaultPath)
        guard try !Files.exists(path) || !Config(path: path).hasBoundaries else {
            throw InputError(file: path, "it has a \"boundaries\" section already, which is left as it is")
        }
        let preset = try call.value(.preset).map { try Preset(named: $0, for: "--preset") }
        let starter = try StarterBoundaries(
            root: root, preset: preset, evaluatesManifests: call.has(.evaluateManifests))
        let section = "\n" + (try starter.section(forConfigAt: path))
        let text =
            try Files.exists(path)
            ? inserting(section + ",", into: Files.text(path)) : "{\n  \"version\": 1,\(section)\n}\n"
        if let remark = try starter.writeBaseline() { try Console.say(remark) }
        try Files.write(text.utf8, to: path)
        try Console.say("wrote \(path)")
        return 0
    }

    /// Adds to a config as text, which keeps the user's comments and layout.
    private static func inserting(_ section: String, into config: String) throws -> String {
        // The object's own brace is the first after which the section parses as its key; earlier ones are in comments.
        for brace in config.indices.lazy.filter({ config[$0] == "{" }).prefix(100) {
            let text = config[...brace] + section + config[brace...].dropFirst()
            if (try? JSON(parsing: text.utf8))?["boundaries"] != nil { return String(text) }
        }
        throw InputError("found no place in the config for the \"boundaries\" section")
    }
}

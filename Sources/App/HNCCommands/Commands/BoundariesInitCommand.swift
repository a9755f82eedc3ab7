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
        var architecture = try Architecture(nil, folder: root, preset: preset)
        architecture.evaluatesManifests = call.has(.evaluateManifests)
        let audit = try Audit(architecture, root: root)

        var lines: [String] = []
        if Paths.absolute(Paths.folder(of: path)) != Paths.absolute(root) {
            lines.append("\"root\": \(try JSON.text(Paths.relative(root, to: Paths.folder(of: path)), pretty: false))")
        }
        if let preset {
            lines.append("\"preset\": \"\(preset.rawValue)\"")
            let baselinePath = Paths.join(root, Baseline.defaultName)
            if case let baseline = audit.baseline, baseline.count > 0, !Files.exists(baselinePath) {
                try baseline.write(to: baselinePath)
                try Console.say("wrote \(baselinePath) with \(counted(baseline.count, "violation"))")
            }
        } else {
            lines.append(
                "\"rules\": [\n\(try audit.starterRules().map { "      " + $0 }.joined(separator: ",\n"))\n    ]")
        }
        let section = "\n  \"boundaries\": {\n\(lines.map { "    " + $0 }.joined(separator: ",\n"))\n  }"
        let text =
            try Files.exists(path)
            ? inserting(section + ",", into: Files.text(path)) : "{\n  \"version\": 1,\(section)\n}\n"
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

import HNCBoundaries
import HNCFiles
import HNCText

/// The `boundaries` section of a config that a Swift tree passes today.
struct StarterBoundaries {
    let audit: Audit
    private let preset: Preset?
    private let root: String

    init(root: String, preset: Preset? = nil, evaluatesManifests: Bool = false) throws {
        var architecture = try Architecture(nil, folder: root, preset: preset)
        architecture.evaluatesManifests = evaluatesManifests
        (audit, self.preset, self.root) = (try Audit(architecture, root: root), preset, root)
    }

    /// The key and its value, without a comma after them.
    func section(forConfigAt path: String) throws -> String {
        var lines: [String] = []
        if case let relative = Paths.relative(root, to: Paths.folder(of: path)), !relative.isEmpty {
            lines.append("\"root\": \(try JSON.text(relative, pretty: false))")
        }
        if let preset {
            lines.append("\"preset\": \"\(preset.rawValue)\"")
        } else {
            let rules = try audit.starterRules().map { rule in "      " + rule }
            lines.append("\"rules\": [\n\(rules.joined(separator: ",\n"))\n    ]")
        }
        return "  \"boundaries\": {\n\(lines.map { line in "    " + line }.joined(separator: ",\n"))\n  }"
    }

    /// With a preset, today's violations are accepted. Returns what to tell the user.
    func writeBaseline() throws -> String? {
        let (path, baseline) = (Paths.join(root, Baseline.defaultName), audit.baseline)
        guard preset != nil, baseline.count > 0, !Files.exists(path) else { return nil }
        try baseline.write(to: path)
        return "wrote \(path) with \(counted(baseline.count, "violation"))"
    }
}

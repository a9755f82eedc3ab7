import Findings
import HNCBoundaries
import HNCSupport

/// What `init` adds to the `boundaries` section of a config, so that a Swift tree passes today.
struct StarterBoundaries {
    /// Keys of the section, with their values as text.
    private(set) var entries: [(key: String, value: String)] = []
    /// For the start of a list of rules that the section has already.
    private(set) var rules = ""
    /// For the user.
    private(set) var remarks: [String] = []
    /// What the new rules of each kind find today.
    private var ofPreset = Baseline.empty
    private var ofRules = Baseline.empty
    private let baselinePath: String

    /// - Parameters:
    ///   - root: The tree, unless the section names one.
    ///   - configPath: The config, which need not exist yet.
    ///   - section: What it says so far.
    ///   - preset: One to add.
    ///   - replaced: Its rules that are written afresh. Nil if no starter rules are wanted.
    ///   - evaluatesManifests: Whether SwiftPM may run them.
    /// - Throws: If the section is not valid, or the tree cannot be read.
    init(
        root: String, configPath: String, section: [String: JSON] = [:], preset: Preset? = nil,
        replacing replaced: [JSON]? = [], evaluatesManifests: Bool = false
    ) throws {
        let folder = Paths.folder(of: configPath)
        var settings = section.filter { key, _ in !["rules", "preset", "layers", "types"].contains(key) }
        if case let relative = Paths.relative(root, to: folder), !relative.isEmpty, settings["root"] == nil {
            settings["root"] = .string(relative)
            entries.append(("root", try JSON.text(relative, pretty: false)))
        }
        func architecture(with more: [String: JSON] = [:]) throws -> Architecture {
            let all = settings.merging(more) { own, _ in own }
            var read = try Architecture(Settings(JSON(encoding: all), keys: Architecture.keys), folder: folder)
            read.evaluatesManifests = evaluatesManifests
            return read
        }
        let first = try architecture()
        var audit = try Audit(first, root: first.root)
        if let (modules, unread) = audit.proposal, settings["modules"] == nil {
            // A guessed map would take the place of the manifests that this rule reads.
            guard !(section["rules"]?.array ?? []).contains(where: { $0["kind"] == "declared-imports" }) else {
                let advice = "`\(OwnCommand.line("boundaries check"))` tells what to do"
                throw InputError(
                    file: configPath, "it is left as it is, since \(listed(unread)) could not be read; \(advice)")
            }
            settings["modules"] = modules
            audit = try Audit(architecture(), root: first.root)
            entries.append(("modules", try Self.lines(ofMap: modules)))
            remarks.append("Check the names in \"modules\". They are a guess at what is in \(listed(unread)).")
        }
        if let unread = audit.proposal?.unread {
            remarks.append(
                "\"modules\" lacks those of \(listed(unread)). `\(OwnCommand.line("boundaries check"))` prints them.")
        }
        baselinePath = first.baseline ?? Paths.join(first.root, Baseline.defaultName)
        if let preset {
            entries.append(("preset", "\"\(preset.rawValue)\""))
            // The user's layers and rules may amend the preset's, or replace them.
            let whole = try architecture(with: section.merging(["preset": .string(preset.rawValue)]) { _, new in new })
            ofPreset = try Audit(whole, root: first.root).baselineOfPreset
        }
        guard let replaced else { return }
        let own = (section["rules"]?.array ?? []).filter { !replaced.contains($0) }
        // An entry without a kind amends a general rule or a preset's, and a list of rules takes the general ones' place.
        guard own.allSatisfy({ $0["kind"] != nil }) || preset != nil || section["preset"]?.string != nil else {
            throw InputError(file: configPath, "give each of your own boundary rules its \"kind\" first")
        }
        let starter = try StarterRules(audit, replacing: replaced)
        let added = starter.rules.filter { name, _ in !own.contains { $0["name"]?.string == name } }
        rules = Self.indented(added.map(\.text))
        if section["rules"] == nil { entries.append(("rules", "[\(rules)\n    ]")) }
        let edited = starter.rules.map(\.name).filter { name in !added.contains { other, _ in other == name } }
        if !edited.isEmpty {
            remarks.append(
                "Left as you have edited them: \(listed(edited, first: 20)). Delete one to have it written afresh.")
        }
        ofRules = audit.baseline(of: added.map(\.name))
        remarks.append("Each module may import the modules, packages and UI frameworks that it imports today.")
        if !starter.dividedModules.isEmpty {
            remarks.append("Each folder of \(listed(starter.dividedModules)) may use the folders that it uses today.")
        }
        remarks.append("These rules leave out: \(starter.leftOut.joined(separator: "; ")).")
    }

    /// The entries, for the inside of the section's braces and without a comma after them.
    var text: String { entries.map { key, value in "\n    \"\(key)\": \(value)" }.joined(separator: ",") }

    /// The key and its value, without a comma after them.
    var section: String { "  \"boundaries\": {\(text)\n  }" }

    /// Accepts today's violations. Returns what to tell the user.
    func writeBaseline() throws -> String? {
        let today = ofRules.adding(ofPreset)
        guard today.count > 0 else { return nil }
        let violations = counted(today.count, "violation")
        guard Files.exists(baselinePath) else {
            try today.write(to: baselinePath)
            return "wrote \(baselinePath) with \(violations)"
        }
        // Rules that were there before accept nothing new.
        guard ofPreset.count > 0, let earlier = try? Baseline(file: baselinePath) else {
            let line = OwnCommand.line("boundaries baseline")
            return "\(baselinePath) is left as it is. To accept today's \(violations): \(line)"
        }
        try earlier.adding(ofPreset).write(to: baselinePath)
        return "added the preset's \(counted(ofPreset.count, "violation")) to \(baselinePath)"
    }

    private static func lines(ofMap map: JSON) throws -> String {
        let lines = try (map.object ?? [:]).sorted { $0.key < $1.key }.map { name, folders in
            "\(try JSON.text(name, pretty: false)): \(try JSON.text(folders, pretty: false))"
        }
        return "{\(indented(lines))\n    }"
    }

    private static func indented(_ lines: [String]) -> String {
        lines.map { "\n      " + $0 }.joined(separator: ",")
    }
}

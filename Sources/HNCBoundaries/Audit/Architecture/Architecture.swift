import HNCSupport

/// The `boundaries` section of a config.
package struct Architecture: Sendable {
    package static let keys = [
        "preset", "root", "exclude", "baseline", "modules", "outside", "layers", "types", "rules",
    ]
    /// The rules that hold for any architecture.
    static let generalRules = ["no-cycles", "declared-imports"]

    package private(set) var root = "."
    package private(set) var baseline: String?
    /// Whether SwiftPM may run the manifests. No config can say so, since it comes with the tree.
    package var evaluatesManifests = false
    private(set) var excluded: [Glob] = []
    private(set) var modules: [ConfiguredModules.Entry] = []
    /// Modules that rules name, and that the tree has no sign of.
    private(set) var outside: [String] = []
    private(set) var groups: [TypeGroup] = []
    private(set) var rules: [BoundaryRule] = []
    private(set) var switchedOff: [String] = []
    private(set) var names = ConfigNames(layers: Layers())

    /// With neither rules nor a preset, it checks what holds for any architecture.
    /// - Parameters:
    ///   - settings: The config's section, if it has one.
    ///   - folder: The config's folder.
    ///   - chosen: A preset from the command line, which replaces the config's layers and rules.
    /// - Throws: If the section is not valid.
    package init(_ settings: Settings?, folder: String, preset chosen: Preset? = nil) throws {
        root = Paths.join(folder, try settings?.string("root") ?? ".")
        baseline = try settings?.string("baseline").map { Paths.join(folder, $0) }
        excluded = try settings?.strings("exclude")?.map(Glob.init(path:)) ?? []
        modules = try settings?.section("modules", keys: nil).map(Self.modules) ?? []
        outside = try settings?.strings("outside") ?? []
        let configured: Preset? = try settings?.choice("preset")
        let own = chosen == nil || chosen == configured ? settings : nil
        let preset = try (chosen ?? configured)?.settings()
        try readLayers(own: own, preset: preset)
        try readGroups(own: own, preset: preset)
        try readRules(own: own, preset: preset)
    }

    var layers: Layers { names.layers }

    var needs: SourceTree.Needs {
        SourceTree.Needs(
            patterns: rules.flatMap(\.kind.patterns),
            readsTypes: !groups.isEmpty || rules.contains(where: \.kind.readsTypes),
            fileNames: rules.flatMap(\.kind.fileNames), evaluatesManifests: evaluatesManifests)
    }

    /// The layers that name a least line coverage, with patterns for their files.
    package var coverage: [(name: String, files: [Glob], minimum: Double)] {
        layers.compactMap { layer in
            guard let minimum = layer.coverage else { return nil }
            return (layer.name, layer.files + layer.modules.map { Glob(path: "**/\($0)/**") }, minimum)
        }
    }

    private static func modules(_ patterns: Settings) throws -> [ConfiguredModules.Entry] {
        let entries = try patterns.keys.map { name in
            let files = try patterns.required(name, patterns.strings)
            guard !files.isEmpty else { throw patterns.error("it is empty", key: name) }
            return ConfiguredModules.Entry(name: name, files: files.map(Glob.init(path:)))
        }
        // JSON keeps no order, so the more exact pattern wins.
        return entries.sorted { $0.files[0].description.count > $1.files[0].description.count }
    }

    private mutating func readLayers(own: Settings?, preset: Settings?) throws {
        let ownLayers = try own?.sections("layers", keys: Layer.keys)?.map { try Layer($0, isUsers: true) } ?? []
        let ownNames = Set(ownLayers.map(\.name))
        let presetLayers = try preset?.sections("layers", keys: Layer.keys)?.map { try Layer($0, isUsers: false) } ?? []
        names = ConfigNames(layers: Layers(ownLayers + presetLayers.filter { !ownNames.contains($0.name) }))
    }

    /// The user's entries take the place of the preset's of that name, since later groups may build on them.
    private mutating func readGroups(own: Settings?, preset: Settings?) throws {
        var ownEntries = try own?.sections("types", keys: TypeGroup.keys) ?? []
        let replaced = Set(try ownEntries.map(Self.name))
        var entries: [Settings] = []
        for entry in try preset?.sections("types", keys: TypeGroup.keys) ?? [] {
            let name = try Self.name(of: entry)
            guard replaced.contains(name) else {
                entries.append(entry)
                continue
            }
            entries += try ownEntries.filter { try Self.name(of: $0) == name }
            try ownEntries.removeAll { try Self.name(of: $0) == name }
        }
        for entry in entries + ownEntries {
            let group = try TypeGroup(entry, names: names)
            groups.append(group)
            if !names.groups.contains(group.name) { names.groups.append(group.name) }
        }
    }

    /// An entry of the user's with a `kind` replaces the given rule of its name, and one without amends it.
    private mutating func readRules(own: Settings?, preset: Settings?) throws {
        var ownEntries: [String: Settings] = [:]
        let written = try own?.sections("rules", keys: BoundaryRule.keys) ?? []
        for entry in written where try ownEntries.updateValue(entry, forKey: Self.name(of: entry)) != nil {
            throw InputError("boundaries.rules: two rules are named \"\(try Self.name(of: entry))\"")
        }
        let whole = written.filter { $0.keys.contains("kind") }
        let general = try Self.generalRules.map { name in
            try Settings(["name": .string(name), "kind": .string(name)], keys: nil)
        }
        let given = try preset?.sections("rules", keys: BoundaryRule.keys) ?? (whole.isEmpty ? general : [])
        for entry in given {
            let amendment = ownEntries.removeValue(forKey: try Self.name(of: entry))
            guard amendment?.keys.contains("kind") != true else { continue }
            try add(amendment?.completed(by: entry) ?? entry, by: .preset)
        }
        if let (name, entry) = ownEntries.filter({ _, entry in !entry.keys.contains("kind") }).min(by: { left, right in
            left.key < right.key
        }) {
            let near =
                given.isEmpty
                ? "" : ", and no rule to amend is named so\(hint(for: name, among: try given.map(Self.name)))"
            throw entry.error("the key \"kind\" is missing\(near)")
        }
        for entry in whole {
            guard try StarterRules.hasShape(entry) else {
                try add(entry, by: .user)
                continue
            }
            // Folders have a rule of their own.
            let isOfImports = try entry.string("kind") == "allow"
            try add(isOfImports ? entry.completed(by: Settings(["via": "imports"], keys: nil)) : entry, by: .starter)
        }
    }

    private mutating func add(_ entry: Settings, by author: BoundaryRule.Author) throws {
        let rule = try BoundaryRule(entry, names: names, by: author)
        if rule.severity == .off { switchedOff.append(rule.name) } else { rules.append(rule) }
    }

    private static func name(of entry: Settings) throws -> String { try entry.required("name", entry.string) }
}

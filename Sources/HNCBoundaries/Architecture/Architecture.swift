import HNCSupport

/// The `boundaries` section of a config.
package struct Architecture: Sendable {
    package static let keys = ["preset", "root", "exclude", "baseline", "modules", "layers", "rules"]

    package private(set) var root = "."
    package private(set) var baseline: String?
    private(set) var excluded: [Glob] = []
    private(set) var modules: [ConfiguredModules.Entry] = []
    private(set) var layers = Layers()
    private(set) var rules: [Rule] = []

    /// With neither rules nor a preset, it checks what holds for any architecture.
    /// - Parameters:
    ///   - settings: The config's section, if it has one.
    ///   - folder: The config's folder.
    ///   - chosen: A preset from the command line, which replaces the config's layers and rules.
    /// - Throws: If the section is not valid.
    package init(_ settings: Settings?, folder: String, preset chosen: Preset? = nil) throws {
        root = Files.join(folder, try settings?.string("root") ?? ".")
        baseline = try settings?.string("baseline").map { Files.join(folder, $0) }
        excluded = try settings?.strings("exclude")?.map(Glob.init(path:)) ?? []
        if let patterns = try settings?.section("modules", keys: nil) {
            modules = try patterns.keys.map { name in
                let files = try patterns.required(name, patterns.strings)
                guard !files.isEmpty else { throw patterns.error("it is empty", key: name) }
                return ConfiguredModules.Entry(name: name, files: files.map(Glob.init(path:)))
            }
            // JSON keeps no order, so the more exact pattern wins.
            modules.sort { $0.files[0].description.count > $1.files[0].description.count }
        }
        let configured: Preset? = try settings?.choice("preset")
        let own = chosen == nil || chosen == configured ? settings : nil
        let preset = try (chosen ?? configured)?.settings()

        let ownLayers = try own?.sections("layers", keys: Layer.keys)?.map(Layer.init) ?? []
        let presetLayers = try preset?.sections("layers", keys: Layer.keys)?.map(Layer.init) ?? []
        layers = Layers(ownLayers + presetLayers.filter { layer in !ownLayers.contains { $0.name == layer.name } })

        let ownRules =
            try own?.sections("rules", keys: Rule.keys)?.map { try Rule($0, layers: layers, isUsers: true) } ?? []
        let presetRules =
            try preset?.sections("rules", keys: Rule.keys)?.map { try Rule($0, layers: layers, isUsers: false) } ?? []
        rules = presetRules.filter { rule in !ownRules.contains { $0.name == rule.name } } + ownRules
        if let twins = Dictionary(grouping: ownRules, by: \.name).first(where: { $0.value.count > 1 }) {
            throw InputError("boundaries.rules: two rules are named \"\(twins.key)\"")
        }
        if rules.isEmpty {
            rules = try ["no-cycles", "declared-imports"].map {
                try Rule(
                    Settings(["name": .string($0), "kind": .string($0)], keys: nil), layers: layers, isUsers: false)
            }
        }
    }

    /// The layers that name a least line coverage, with patterns for their files.
    package var coverage: [(name: String, files: [Glob], minimum: Double)] {
        layers.compactMap { layer in
            layer.coverage.map { (layer.name, layer.files + layer.modules.map { Glob(path: "**/\($0)/**") }, $0) }
        }
    }
}

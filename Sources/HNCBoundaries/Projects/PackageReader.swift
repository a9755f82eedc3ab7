import HNCSupport

/// Reads the targets and products of a `Package.swift` from what the evaluator makes of it.
struct PackageReader {
    private static let roles: [String: Module.Role] = [
        "target": .library, "executableTarget": .library, "macro": .library, "plugin": .library, "testTarget": .test,
    ]
    private static let targetsWithoutSources: Set = ["systemLibrary", "binaryTarget"]
    private static let dependencyKinds: Set = ["target", "product", "byName"]

    private let evaluator: Evaluator
    private let literals: [String: [SourcePosition]]

    init(_ script: Script) {
        evaluator = Evaluator(script, isPackage: true)
        literals = script.literalPositions
    }

    func read(into manifest: inout Manifest, isPopulated: (String) -> Bool) {
        let package = evaluator.globals["package"] ?? .unknown
        let targets = field("targets", of: package, as: "Target").read { value -> [PackageTarget]? in
            guard let record = value.record else { return nil }
            guard Self.targetsWithoutSources.contains(record.name) else { return target(record).map { [$0] } }
            for name in texts("name", of: value) ?? [] {
                manifest.prebuiltTargets.append(.init(name: name, path: texts("path", of: value)?.first))
            }
            return []
        }
        let products = field("products", of: package, as: "Product").read { product -> [(String, [String])]? in
            guard let names = texts("name", of: product), let targets = texts("targets", of: product) else {
                return nil
            }
            return names.map { ($0, targets) }
        }
        manifest.add(targets.all(after: evaluator) { $0.target.forgetDependencies() }, isPopulated: isPopulated)
        for (name, targets) in products.certain { manifest.products[name, default: []].formUnion(targets) }
        if !products.isWhole { manifest.hasAllProducts = false }
        if evaluator.globals["package"] == nil, evaluator.records.isEmpty, evaluator.failure == nil {
            manifest.gap = "it declares no package"
            manifest.isBlank = true
        } else if !targets.isWhole || evaluator.failure != nil {
            manifest.gap = evaluator.failure ?? "code that cannot be followed makes or changes some of its targets"
        }
    }

    private func field(_ label: String, of value: Value, as type: String) -> Value {
        evaluator.resolved(evaluator.member(label, of: value), as: type)
    }

    /// Nil if any is unknown.
    private func texts(_ label: String, of value: Value) -> [String]? {
        let leaves = evaluator.resolved(value.record?[label] ?? .nothing, as: "String").leaves
        let texts = leaves.compactMap(\.text)
        return texts.count == leaves.count ? texts : nil
    }

    private func target(_ record: Record) -> PackageTarget? {
        let value = Value.record(record)
        guard let role = Self.roles[record.name], let names = texts("name", of: value), names.count == 1,
            let paths = texts("path", of: value)
        else { return nil }
        var target = Manifest.Target(name: names[0], role: role)
        let dependencies = field("dependencies", of: value, as: "Dependency").read { entry in
            dependencyNames(entry)?.map { name in dependency(name, from: entry, of: record) }
        }
        target.dependencies = dependencies.certain
        let excluded = texts("exclude", of: value)
        let sources = texts("sources", of: value)
        // Where it is unknown which files it compiles, an undeclared import may be in one of the others.
        target.hasAllDependencies = dependencies.isWhole && excluded != nil && sources != nil
        let settings = field("swiftSettings", of: value, as: "SwiftSetting").leaves.compactMap(\.record)
        target.isMainActor = settings.contains { setting in
            setting.name == "defaultIsolation" && setting.fields.first?.value.isNil == false
        }
        target.aliases = Self.aliases(in: settings)
        target.isTool = role == .library && record.name != "target"
        return PackageTarget(
            target: target, paths: paths, excluded: (excluded ?? []) + resources(of: value),
            sources: sources?.isEmpty == true ? nil : sources,
            isPlugin: record.name == "plugin")
    }

    private func dependency(_ name: String, from entry: Value, of target: Record) -> Manifest.Dependency {
        var dependency = Manifest.Dependency(name, of: target, literals: literals)
        dependency.package = texts("package", of: entry)?.first
        let pairs = entry.record?["moduleAliases"]?.leaves ?? []
        dependency.aliases = pairs.compactMap { $0.record?.fields.last?.value.text }
        return dependency
    }

    /// What `-module-alias Name=Real` says among a target's `unsafeFlags`.
    private static func aliases(in settings: [Record]) -> [String: String] {
        let flags = settings.filter { $0.name == "unsafeFlags" }.flatMap { $0.fields.first?.value.leaves ?? [] }
            .compactMap(\.text).filter { $0 != "-Xfrontend" }
        var aliases: [String: String] = [:]
        for (flag, value) in zip(flags, flags.dropFirst()) where flag == "-module-alias" {
            let names = value.split(separator: "=").map(String.init)
            if names.count == 2 { aliases[names[0]] = names[1] }
        }
        return aliases
    }

    /// The paths that are known. A Swift file among them is copied, and not compiled.
    private func resources(of target: Value) -> [String] {
        field("resources", of: target, as: "Resource").read { resource in
            resource.record?.fields.first?.value.text.map { [$0] }
        }.certain
    }

    /// Nil if they are unknown.
    private func dependencyNames(_ value: Value) -> [String]? {
        guard let record = value.record else { return value.text.map { [$0] } }
        if record["stringLiteral"] != nil { return texts("stringLiteral", of: value) }
        if Self.dependencyKinds.contains(record.name), record["name"] != nil { return texts("name", of: value) }
        return evaluator.resolved(value, as: "String").text.map { [$0] }
    }
}

extension PackageReader: ProjectReader {
    /// A package has all that any of its manifests declares, whichever version of Swift would read it.
    static func manifests(in tree: SourceTree, after known: [Manifest]) throws -> [Manifest] {
        let byFolder = Dictionary(grouping: tree.files.filter { $0.role == .packageManifest }, by: \.folder)
        return try Parallel.map(byFolder.keys.sorted()) { folder in
            let versions = byFolder[folder, default: []]
            var manifest = Manifest(path: versions[0].path, origin: .package)
            for file in versions {
                try tree.tokens(of: file.path) { tokens in
                    PackageReader(ScriptParser.parse(tokens)).read(into: &manifest, isPopulated: tree.isPopulated)
                }
            }
            guard tree.needs.evaluatesManifests else { return manifest }
            do {
                return try PackageDump(folder: Paths.join(tree.root, folder.isEmpty ? "." : folder))
                    .manifest(replacing: manifest, isPopulated: tree.isPopulated)
            } catch {
                manifest.gap = "\(error)"
                manifest.isDamaged = true
                return manifest
            }
        }
    }
}

import HNCEvaluator
import HNCFiles
import HNCSwiftSource
import HNCSystem

/// Reads the targets and products of a `Package.swift` from what the evaluator makes of it.
struct PackageReader {
    private static let roles: [String: Module.Role] = [
        "target": .library, "executableTarget": .library, "macro": .library, "plugin": .library, "testTarget": .test,
    ]
    private static let targetsWithoutSwift: Set = ["systemLibrary", "binaryTarget"]
    private static let dependencyKinds: Set = ["target", "product", "byName"]

    private let evaluator: Evaluator
    private let literals: [String: [SourcePosition]]

    init(_ script: Script) {
        evaluator = Evaluator(script)
        literals = script.literalPositions
    }

    func read(into manifest: inout Manifest, isPopulated: (String) -> Bool) {
        let packages = evaluator.globals["package"]?.items ?? [.unknown]
        let declared = packages.flatMap { package in items("targets", of: package, as: "Target") }
        let withSwift = declared.filter { value in !Self.targetsWithoutSwift.contains(value.record?.name ?? "") }
        let targets = withSwift.compactMap { value in value.record.flatMap(target) }
        manifest.add(targets, isPopulated: isPopulated)
        for product in packages.flatMap({ package in items("products", of: package, as: "Product") }) {
            guard let name = texts("name", of: product)?.first else { continue }
            manifest.products[name, default: []].formUnion(texts("targets", of: product) ?? [])
        }
        if targets.count < withSwift.count || evaluator.hasLostTrack {
            manifest.gap = "code that cannot be followed makes or changes some of its targets"
        }
    }

    private func items(_ label: String, of value: Value, as type: String) -> [Value] {
        evaluator.resolved(evaluator.member(label, of: value), as: type).items
    }

    /// Nil if any is unknown.
    private func texts(_ label: String, of value: Value) -> [String]? {
        let items = evaluator.resolved(value.record?[label] ?? .nothing, as: "String").items
        let texts = items.compactMap(\.text)
        return texts.count == items.count ? texts : nil
    }

    private func target(_ record: Record) -> PackageTarget? {
        let value = Value.record(record)
        guard let role = Self.roles[record.name], let names = texts("name", of: value), names.count == 1,
            let paths = texts("path", of: value)
        else { return nil }
        var target = Manifest.Target(name: names[0], role: role)
        let dependencies = items("dependencies", of: value, as: "Dependency").map(dependencyNames)
        target.dependencies = dependencies.compactMap(\.self).joined().map { name in
            Manifest.Dependency(name, of: record, literals: literals)
        }
        target.hasAllDependencies = !dependencies.contains(nil) && !evaluator.hasLostTrack
        target.isMainActor = items("swiftSettings", of: value, as: "SwiftSetting").contains { setting in
            setting.record?.name == "defaultIsolation" && setting.record?.fields.first?.value.isNothing == false
        }
        target.isTool = role == .library && record.name != "target"
        let sources = texts("sources", of: value) ?? []
        return PackageTarget(
            target: target, paths: paths, excluded: texts("exclude", of: value) ?? [],
            sources: sources.isEmpty ? nil : sources, isPlugin: record.name == "plugin")
    }

    /// Nil if they are unknown.
    private func dependencyNames(_ value: Value) -> [String]? {
        guard let record = value.record else { return value.text.map { name in [name] } }
        if record["stringLiteral"] != nil { return texts("stringLiteral", of: value) }
        if Self.dependencyKinds.contains(record.name), record["name"] != nil { return texts("name", of: value) }
        return evaluator.resolved(value, as: "String").text.map { name in [name] }
    }
}

extension PackageReader: ProjectReader {
    /// A package has all that any of its manifests declares, whichever version of Swift would read it.
    static func manifests(in tree: SourceTree, after known: [Manifest]) throws -> [Manifest] {
        let byFolder = Dictionary(grouping: tree.files.filter { file in file.role == .packageManifest }, by: \.folder)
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

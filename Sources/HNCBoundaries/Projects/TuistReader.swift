import HNCSupport

/// Reads the targets of a Tuist `Project.swift` from what the evaluator makes of it and of its helpers.
struct TuistReader {
    /// Takes files of a buildable folder from its target, or gives them to another.
    private struct Exception {
        let target: String?
        /// Relative to the folder.
        let paths: [String]
    }

    private static let localDependencies = [
        "target": "name", "project": "target", "package": "product", "external": "name",
    ]
    private static let binaryDependencies: Set = ["sdk", "framework", "xcframework", "library", "xctest", "macro"]
    private static let pathWrappers: Set = [
        "glob", "sourceFilesList", "paths", "path", "folder", "generated", "relativeToManifest", "relativeToRoot",
        "init", "Path", "SourceFilesList", "SourceFileGlob", "BuildableFolder",
    ]

    private let evaluator: Evaluator
    private let literals: [String: [SourcePosition]]
    private let path: String
    /// The folder that holds `Tuist`.
    private let root: String

    init(_ script: Script, path: String, helpers: ScriptDeclarations, root: String) {
        evaluator = Evaluator(script, helpers: helpers, isPackage: false)
        literals = script.literalPositions
        self.path = path
        self.root = root
    }

    var manifest: Manifest {
        var manifest = Manifest(path: path, origin: .tuist)
        let project =
            evaluator.globals["project"]
            ?? evaluator.records.last { $0.name == "Project" }.map(Value.record)
        let lists = items(project ?? .unknown, as: "Project").map { project in
            project.record?.name == "Project" ? evaluator.member("targets", of: project) : .unknown
        }
        let declared = evaluator.resolved(lists.count == 1 ? lists[0] : .either(lists), as: "Target")
        let targets = declared.read { value in value.record.flatMap(target).map { [$0] } }
        for target in targets.all(after: evaluator, marking: { $0.forgetDependencies() }) {
            manifest.add(target)
        }
        for folder in declared.leaves.flatMap({ target in
            items(target.record?["buildableFolders"], as: "BuildableFolder")
        }) {
            share(folder, in: &manifest)
        }
        if !targets.isWhole || evaluator.failure != nil {
            manifest.gap = evaluator.failure ?? "code that cannot be followed makes some of its targets"
        }
        return manifest
    }

    private func items(_ value: Value?, as type: String) -> [Value] {
        evaluator.resolved(value ?? .nothing, as: type).leaves
    }

    private func text(_ value: Value?) -> String? { evaluator.resolved(value ?? .nothing, as: "String").text }

    private func target(_ record: Record) -> Manifest.Target? {
        guard record.name == "target" || record.name == "Target", let name = text(record["name"]),
            let patterns = sources(record["sources"], as: "SourceFilesList"),
            let folders = sources(record["buildableFolders"], as: "BuildableFolder")
        else { return nil }
        let product = items(record["product"], as: "Product").first?.record?.name
        var target = Manifest.Target(name: name, role: product.map(Module.Role.init(product:)) ?? .library)
        if let productName = text(record["productName"]) { target.importNames = [Module.importName(productName)] }
        for key in ["PRODUCT_NAME", "PRODUCT_MODULE_NAME"] {
            target.importNames.formUnion(settings(key, in: record["settings"]).map(Module.importName))
        }
        target.sources = patterns + folders
        let dependencies = evaluator.resolved(record["dependencies"] ?? .nothing, as: "TargetDependency")
            .read(dependencyNames)
        target.dependencies = dependencies.certain.map { name in
            Manifest.Dependency(name, of: record, literals: literals)
        }
        target.hasAllDependencies = dependencies.isWhole
        return target
    }

    /// The values that a build setting has anywhere in a `Settings`.
    private func settings(_ key: String, in value: Value?) -> [String] {
        items(value, as: "Settings").compactMap(\.record).flatMap { record -> [String] in
            guard record["key"]?.text == key else {
                return record.fields.flatMap { field in evaluator.deeper { settings(key, in: field.value) } ?? [] }
            }
            let name = text(record["value"]) ?? text(record["value"]?.record?.fields.first?.value)
            return name.map { $0.contains("$") ? [] : [$0] } ?? []
        }
    }

    /// Nil if they are unknown.
    private func dependencyNames(_ value: Value) -> [String]? {
        guard let given = value.record else { return nil }
        guard let label = Self.localDependencies[given.name] else {
            return Self.binaryDependencies.contains(given.name) ? [] : nil
        }
        return (text(given[label]) ?? text(given.fields.first?.value.record?["name"])).map { [$0] }
    }

    /// Takes apart the many ways to write paths, such as `.glob(.relativeToRoot("A/**"), excluding: "A/B/**")`. Nil if
    /// one is unknown.
    private func sources(_ value: Value?, as type: String, from base: String? = nil) -> [Manifest.Sources]? {
        var found: [Manifest.Sources] = []
        for item in items(value, as: type) {
            guard let more = evaluator.deeper({ sources(item, from: base ?? Paths.parent(of: path)) }) ?? nil else {
                return nil
            }
            found += more
        }
        return found
    }

    private func sources(_ item: Value, from base: String) -> [Manifest.Sources]? {
        if let written = text(item) {
            let isFromRoot = written.hasPrefix("//")
            return [.pattern(Paths.resolve(written, in: isFromRoot ? root : base), excluding: [])]
        }
        guard let record = item.record, Self.pathWrappers.contains(record.name),
            let inner = sources(
                record.fields.first?.value, as: "Path", from: record.name == "relativeToRoot" ? root : base),
            let excluded = sources(record["excluding"], as: "Path"), let exceptions = exceptions(of: record)
        else { return nil }
        let leftOut = exceptions.filter { $0.target == nil }.flatMap(\.paths)
        return inner.map { source in
            guard case .pattern(let pattern, let earlier) = source else { return source }
            let relative = leftOut.map { Paths.resolve($0, in: pattern) }
            return .pattern(pattern, excluding: earlier + excluded.map(\.path) + relative)
        }
    }

    /// Nil if one is unknown.
    private func exceptions(of folder: Record) -> [Exception]? {
        let written = items(folder["exceptions"], as: "BuildableFolderExceptions").flatMap { value in
            value.record?.name == "exceptions" ? value.record?.fields.map(\.value) ?? [] : [value]
        }
        let reading = evaluator.resolved(.list(written), as: "BuildableFolderException").read { value -> [Exception]? in
            guard let record = value.record, record.name == "exception" else { return nil }
            let target = text(record["target"])
            let listed = items(record["included"] ?? record["excluded"], as: "String")
            let paths = listed.compactMap(\.text)
            guard paths.count == listed.count, target != nil || record["target"] == nil else { return nil }
            return [Exception(target: target, paths: paths)]
        }
        return reading.isWhole ? reading.certain : nil
    }

    private func share(_ folder: Value, in manifest: inout Manifest) {
        guard let home = sources(folder, from: Paths.parent(of: path))?.first?.path else { return }
        for exception in folder.record.flatMap(exceptions) ?? [] {
            guard let target = exception.target else { continue }
            manifest.add(
                exception.paths.map { .pattern(Paths.resolve($0, in: home), excluding: []) }, to: target)
        }
    }
}

extension Manifest.Sources {
    var path: String {
        switch self {
        case .file(let path), .folder(let path, _, _), .pattern(let path, _): path
        }
    }
}

extension TuistReader: ProjectReader {
    static func manifests(in tree: SourceTree, after known: [Manifest]) throws -> [Manifest] {
        var helpersByRoot: [String: ScriptDeclarations] = [:]
        return try tree.files.filter { $0.role == .tuistProject }.map { file in
            let top =
                Paths.upwards(from: file.folder).first { folder in
                    tree.holds(Paths.resolve("Tuist.swift", in: folder))
                        || Files.isFolder(Paths.join(tree.root, Paths.resolve("Tuist", in: folder)))
                } ?? ""
            let helpers = try helpersByRoot[top] ?? helpers(in: top, of: tree)
            helpersByRoot[top] = helpers
            return try tree.tokens(of: file.path) { tokens in
                var manifest = TuistReader(ScriptParser.parse(tokens), path: file.path, helpers: helpers, root: top)
                    .manifest
                manifest.projectName = Self.projectName(in: tokens, folder: file.folder)
                return manifest
            }
        }
    }

    private static func helpers(in folder: String, of tree: SourceTree) throws -> ScriptDeclarations {
        var library = ScriptDeclarations()
        for file in tree.files(in: folder) where file.role == .tuistHelper {
            library.add(try tree.tokens(of: file.path) { ScriptParser.parse($0, isHelper: true) })
        }
        return library
    }

    /// The first `name:`, or else the folder's name.
    private static func projectName(in tokens: SwiftTokens, folder: String) -> String? {
        let label = tokens.indices.first { tokens.is($0, "name") && tokens.is($0 + 1, ":") }
        let written = label.flatMap { tokens.kind($0 + 2) == .plainString ? tokens.text($0 + 2) : nil }
        return written ?? (folder.isEmpty ? nil : Paths.name(of: folder))
    }
}

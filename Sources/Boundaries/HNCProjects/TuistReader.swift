import HNCEvaluator
import HNCFiles
import HNCSwiftSource

/// Reads the targets of a Tuist `Project.swift` from what the evaluator makes of it and of its helpers.
struct TuistReader {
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
        evaluator = Evaluator(script, helpers: helpers)
        literals = script.literalPositions
        self.path = path
        self.root = root
    }

    var manifest: Manifest {
        var manifest = Manifest(path: path, origin: .tuist)
        let project =
            evaluator.globals["project"]
            ?? evaluator.records.last { record in record.name == "Project" }.map(Value.record)
        let declared = items(project ?? .unknown, as: "Project").flatMap { project in
            project.record?.name == "Project"
                ? items(evaluator.member("targets", of: project), as: "Target") : [.unknown]
        }
        let targets = declared.compactMap { value in value.record.flatMap(target) }
        for target in targets { manifest.add(target) }
        if targets.count < declared.count || evaluator.hasLostTrack {
            manifest.gap = "code that cannot be followed makes some of its targets"
        }
        return manifest
    }

    private func items(_ value: Value?, as type: String) -> [Value] {
        evaluator.resolved(value ?? .nothing, as: type).items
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
        target.sources = patterns + folders
        let dependencies = items(record["dependencies"], as: "TargetDependency").filter { dependency in
            !Self.binaryDependencies.contains(dependency.record?.name ?? "")
        }
        target.dependencies = dependencies.compactMap { dependency in
            guard let given = dependency.record, let label = Self.localDependencies[given.name] else { return nil }
            let name = text(given[label]) ?? text(given.fields.first?.value.record?["name"])
            return name.map { name in Manifest.Dependency(name, of: record, literals: literals) }
        }
        target.hasAllDependencies = target.dependencies.count == dependencies.count && !evaluator.hasLostTrack
        return target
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
            let excluded = sources(record["excluding"], as: "Path")
        else { return nil }
        let exceptions = items(
            record["exceptions"]?.record?.fields.first?.value ?? record["exceptions"], as: "BuildableFolderException")
        let leftOut = exceptions.flatMap { exception in items(exception.record?["excluded"], as: "String") }.compactMap(
            \.text)
        return inner.map { source in
            guard case .pattern(let pattern, let earlier) = source else { return source }
            let relative = leftOut.map { name in Paths.resolve(name, in: pattern) }
            return .pattern(pattern, excluding: earlier + excluded.map(\.path) + relative)
        }
    }
}

extension Manifest.Sources {
    package var path: String {
        switch self {
        case .file(let path), .folder(let path, _, _), .pattern(let path, _): path
        }
    }
}

extension TuistReader: ProjectReader {
    static func manifests(in tree: SourceTree, after known: [Manifest]) throws -> [Manifest] {
        var helpersByRoot: [String: ScriptDeclarations] = [:]
        return try tree.files.filter { file in file.role == .tuistProject }.map { file in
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
            library.add(try tree.tokens(of: file.path) { tokens in ScriptParser.parse(tokens, isHelper: true) })
        }
        return library
    }

    /// The first `name:`, or else the folder's name.
    private static func projectName(in tokens: SwiftTokens, folder: String) -> String? {
        let label = tokens.indices.first { index in tokens.is(index, "name") && tokens.is(index + 1, ":") }
        let written = label.flatMap { label in tokens.kind(label + 2) == .plainString ? tokens.text(label + 2) : nil }
        return written ?? (folder.isEmpty ? nil : Paths.name(of: folder))
    }
}

import HNCSupport

/// `independent`: the members of `from` may not depend on each other.
struct Independent: RuleKind {
    enum Unit: String, CaseIterable {
        /// Each module, or each folder that a pattern's `*` stands for.
        case member
        /// The modules that share what `*` stands for: `Auth` in `AuthModels` and `AuthServiceInt`.
        case prefix
    }

    static let keys = ["by", "shared"] + Dependencies.keys

    private let unit: Unit
    private let shared: Selection
    private let dependencies: Dependencies

    init(_ settings: Settings, layers: Layers) throws {
        unit = try settings.choice("by") ?? .member
        shared = Selection(try settings.strings("shared") ?? [], layers: layers)
        dependencies = try Dependencies(settings)
    }

    func violations(in files: [FileID], _ context: RuleContext) throws -> [Violation] {
        let project = context.project
        let patterns = context.from.patterns(in: project)
        func name(ofModule module: String) -> String {
            guard unit == .prefix, let pattern = patterns.modules.first(where: { $0.matches(name: module) }) else {
                return module
            }
            return String(module.dropLast(pattern.description.reversed().prefix { $0 != "*" }.count))
        }
        let units = Dictionary(
            uniqueKeysWithValues: files.map { file in
                let parts = project.tree.files[file].parts
                let folder = patterns.files.lazy.filter { $0.matches(parts) }.map {
                    $0.unit(of: parts) ?? $0.description
                }.first
                return (file, folder ?? name(ofModule: project.name(of: file)))
            })
        return try dependencies.violations(
            in: files, context, verdict: "but the two must stay independent", group: { units[$0] ?? "" },
            rejectsImport: { file, edge in
                context.from.contains(imported: edge, in: project) && !shared.contains(imported: edge, in: project)
                    && name(ofModule: edge.statement.module) != name(ofModule: project.name(of: file))
            },
            rejectsTypes: { file, other in
                units[other].map { $0 != units[file] && !shared.contains(file: other, in: project) } ?? false
            })
    }
}

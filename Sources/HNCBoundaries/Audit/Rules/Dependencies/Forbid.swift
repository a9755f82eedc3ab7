import HNCSupport

/// `forbid`: files may not depend on what is listed.
struct Forbid: RuleKind {
    static let keys = ["to"] + Dependencies.keys

    private let selection: Selection
    /// The entries such as `Foundation.URLSession`, which an import of the whole module brings too.
    private let parts: [(module: String, name: String, pattern: CodePattern)]
    private let dependencies: Dependencies

    init(_ settings: Settings, names: ConfigNames) throws {
        _ = try settings.filledStrings("to")
        selection = try settings.required("to") { try settings.selection($0, names: names) }
        dependencies = try Dependencies(settings)
        parts = selection.moduleNames.filter { $0.contains(".") }.compactMap { name in
            guard let match = name.wholeMatch(of: /(\w+)(?:\.\w+)*\.([A-Z]\w+)/) else { return nil }
            return CodePattern(code: String(match.2)).map { (String(match.1), name, $0) }
        }
    }

    var readsTypes: Bool { dependencies.readsOnlyTypes }
    var patterns: [CodePattern] { parts.map(\.pattern) }
    var references: [Selection] { [selection] }

    func judge(_ scope: RuleScope) throws -> RuleOutcome {
        let forbidden = try SelectedCode(selection, in: scope.project)
        // Code may always name the types of its own side.
        var tests = Dependencies.DependencyTests(
            verdict: "which is forbidden", side: { forbidden.contains($0) ? "inside" : "" },
            toImport: { _, edge in forbidden.contains(imported: edge) },
            toFile: { file, other in forbidden.contains(other) && !forbidden.contains(file) })
        if forbidden.namesTypes {
            tests.toType = { place, type in forbidden.isInGroup(type) ? !forbidden.contains(place) : nil }
        }
        var outcome = try dependencies.outcome(in: scope, tests)
        outcome.violations += try scope.files.flatMap { try partsNamed(in: $0, scope) }
        if outcome.violations.isEmpty, !canBeBroken(forbidden, in: scope.project) {
            outcome.skipReason = "nothing here is \(selection.names.joined(separator: " or "))"
        }
        return outcome
    }

    private func partsNamed(in file: FileID, _ scope: RuleScope) throws -> [Violation] {
        guard !parts.isEmpty else { return [] }
        let imports = scope.project.imports.byFile[file].map(\.statement)
        return try zip(parts, scope.hits(in: file)).compactMap { part, hits in
            guard let hit = hits.first, imports.contains(where: { $0.module == part.module }),
                !imports.contains(where: { $0.submodules.contains(part.name) })
            else { return nil }
            let message = "\(scope.project.name(of: file)) names \(part.name), which is forbidden"
            return scope.violation(in: file, at: hit.position, message, subject: part.name)
        }
    }

    /// A name that is not in the tree may still be a framework's or a package's.
    private func canBeBroken(_ forbidden: SelectedCode, in project: Project) -> Bool {
        zip(selection.names, forbidden.selection.entries).contains { name, entry in
            guard forbidden.unmatched.contains(name) else { return true }
            if case .layer(let layer) = entry { return project.outsideNames.include(anyOf: project.layers[layer]) }
            guard case .modules = entry, !dependencies.readsOnlyTypes else { return false }
            return project.outsideNames.include(name)
        }
    }
}

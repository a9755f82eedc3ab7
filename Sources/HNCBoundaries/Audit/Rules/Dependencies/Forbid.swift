import HNCSupport

/// `forbid`: files may not depend on what is listed.
struct Forbid: RuleKind {
    static let keys = ["to"] + Dependencies.keys

    private let selection: Selection
    private let dependencies: Dependencies

    init(_ settings: Settings, names: ConfigNames) throws {
        _ = try settings.filledStrings("to")
        selection = try settings.required("to") { try settings.selection($0, names: names) }
        dependencies = try Dependencies(settings)
    }

    var readsTypes: Bool { dependencies.readsOnlyTypes }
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
        var outcome = RuleOutcome(violations: try dependencies.violations(in: scope, tests))
        if outcome.violations.isEmpty, !canBeBroken(forbidden, in: scope.project) {
            outcome.skipReason = "nothing here is \(selection.names.joined(separator: " or "))"
        }
        return outcome
    }

    /// A name that is not in the tree may still be a framework's, unless it is misspelt.
    private func canBeBroken(_ forbidden: SelectedCode, in project: Project) -> Bool {
        zip(selection.names, selection.entries).contains { name, entry in
            guard forbidden.unmatched.contains(name) else { return true }
            guard case .modules = entry, !dependencies.readsOnlyTypes else { return false }
            return project.spelling(of: name) == nil
        }
    }
}

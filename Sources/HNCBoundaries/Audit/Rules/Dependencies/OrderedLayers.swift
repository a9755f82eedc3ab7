import HNCSupport

/// `layers`: each entry of `order` may use only those after it. Entries in one inner list may not use each other.
struct OrderedLayers: RuleKind {
    private struct Entry: Sendable {
        let level: Int
        let selection: Selection
    }

    static let keys = ["order"] + Dependencies.keys

    private let entries: [Entry]
    private let dependencies: Dependencies
    private let verdict: String

    init(_ settings: Settings, names: ConfigNames) throws {
        let levels = try settings.required("order") { key in
            try settings.value(key, "a list of names, or of lists of names, from the top down", Self.levels)
        }
        entries = try levels.enumerated().flatMap { level, siblings in
            try siblings.map { name in
                let selection = try settings.placingErrors(at: "order") { try Selection([name], names: names) }
                guard selection.groups.isEmpty else { throw settings.error("it takes no types", key: "order") }
                return Entry(level: level, selection: selection)
            }
        }
        guard entries.count >= 2 else { throw settings.error("it needs at least two names", key: "order") }
        dependencies = try Dependencies(settings)
        verdict =
            "against the order \(levels.map { $0.joined(separator: " | ") }.joined(separator: " > "))"
    }

    var readsTypes: Bool { dependencies.readsOnlyTypes }
    var references: [Selection] { entries.map(\.selection) }

    func judge(_ scope: RuleScope) throws -> RuleOutcome {
        let project = scope.project
        let members = try entries.map { try SelectedCode($0.selection, in: project) }
        let ranks = project.files.each { file in members.firstIndex { $0.contains(file) } }
        func isUpwards(from file: FileID, to other: Int?) -> Bool {
            guard let own = ranks[file], let other else { return false }
            return own != other && entries[other].level <= entries[own].level
        }
        let tests = Dependencies.DependencyTests(
            verdict: verdict, side: { ranks[$0].map(String.init) ?? "" },
            toImport: { file, edge in
                isUpwards(from: file, to: members.firstIndex { $0.contains(imported: edge) })
            }, toFile: { file, other in isUpwards(from: file, to: ranks[other]) })
        var outcome = try dependencies.outcome(in: scope, tests)
        if outcome.violations.isEmpty, Set(ranks.compactMap(\.self)).count < 2 {
            outcome.skipReason = "fewer than two of its layers have a file"
        }
        return outcome
    }

    private static func levels(_ json: JSON) -> [[String]]? {
        guard let items = json.array else { return nil }
        let levels = items.map { $0.array ?? [$0] }
        guard levels.joined().allSatisfy({ $0.string != nil }) else { return nil }
        return levels.map { $0.compactMap(\.string) }
    }
}

import HNCSupport

/// `forbid`: files may not depend on what is listed.
struct Forbid: RuleKind {
    static let keys = ["to"] + Dependencies.keys

    private let forbidden: Selection
    private let dependencies: Dependencies

    init(_ settings: Settings, layers: Layers) throws {
        let names = try settings.required("to", settings.strings)
        guard !names.isEmpty else { throw settings.error("it is empty, so nothing would be checked", key: "to") }
        forbidden = Selection(names, layers: layers)
        dependencies = try Dependencies(settings)
    }

    func violations(in files: [FileID], _ context: RuleContext) throws -> [Violation] {
        let project = context.project
        return try dependencies.violations(
            in: files, context, verdict: "which is forbidden",
            group: { forbidden.contains(file: $0, in: project) ? "inside" : "" },
            rejectsImport: { forbidden.contains(imported: $1, in: project) },
            // A file may always name the types of its own side.
            rejectsTypes: { forbidden.contains(file: $1, in: project) && !forbidden.contains(file: $0, in: project) })
    }
}

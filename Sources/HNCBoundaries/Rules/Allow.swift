import HNCSupport

/// `allow`: files may depend only on what is listed.
struct Allow: RuleKind {
    /// What the list governs. Anything else is free.
    enum Reach: String, CaseIterable { case layers, project, everything }

    static let keys = ["to", "among"] + Dependencies.keys

    private let names: [String]
    private let allowed: Selection
    private let reach: Reach
    private let dependencies: Dependencies

    init(_ settings: Settings, layers: Layers) throws {
        names = try settings.required("to", settings.strings)
        allowed = Selection(names, layers: layers)
        reach = try settings.choice("among") ?? .project
        dependencies = try Dependencies(settings)
    }

    func violations(in files: [FileID], _ context: RuleContext) throws -> [Violation] {
        let project = context.project
        let verdict =
            names.isEmpty
            ? "but may use no \(reach == .layers ? "layer" : "module")"
            : "but may use only \(names.joined(separator: ", "))"
        return try dependencies.violations(
            in: files, context, verdict: verdict,
            rejectsImport: { _, edge in
                let isGoverned =
                    reach == .everything || project.layer(of: edge) != nil || (reach == .project && edge.target != nil)
                return isGoverned && !allowed.contains(imported: edge, in: project)
            },
            rejectsTypes: { file, other in
                guard !allowed.contains(file: other, in: project) else { return false }
                if let layer = project.fileLayers[other] { return layer != project.fileLayers[file] }
                return reach != .layers && context.from.namesFiles && !context.from.contains(file: other, in: project)
            })
    }
}

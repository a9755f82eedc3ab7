import Findings
import HNCSupport

/// The modules of which no rule says what they may import, in a config that says so of others.
struct UnruledModules {
    private static let namesShown = 20

    let audit: Audit

    private var project: Project { audit.project }

    /// `init` writes one rule for each module, so a module without one is new, and may import anything.
    func errors(among reported: ReportedFiles) throws -> [Finding] {
        guard hasStarterRules else { return [] }
        let lists = audit.results.filter { $0.rule.isUsers && ($0.rule.kind as? Allow)?.followsImports ?? false }
        let unruled = firstFiles(outside: lists, among: reported)
        guard !unruled.isEmpty else { return [] }
        let imports = StarterRules.imports(in: project)
        return try unruled.map { name, path in
            var finding = project.finding(
                .modulesUnruled, .error, at: path, SourcePosition(), "no rule says what the module \(name) may import")
            finding.add("next", "if it may import these, add this line to the boundaries' \"rules\"")
            finding.add("config", try StarterRules.rule(for: name, importing: imports[name] ?? []) + ",")
            return finding
        }
    }

    /// Rules that were written by hand may be meant for some modules only.
    func warnings(among reported: ReportedFiles) -> [Finding] {
        let ruling = audit.results.filter { $0.rule.kind.judgesImports && !$0.rule.from.isEverything }
        guard !hasStarterRules, project.layers.isEmpty,
            ruling.contains(where: { $0.rule.isUsers && $0.rule.kind is Allow }),
            !audit.results.contains(where: { $0.rule.kind is OrderedLayers })
        else { return [] }
        let names = firstFiles(outside: ruling, among: reported).map(\.name)
        guard !names.isEmpty else { return [] }
        let message = "no rule says what these modules may import: \(listed(names, first: Self.namesShown))"
        return [Finding(.modulesUnruled, .warning, message)]
    }

    private var hasStarterRules: Bool { audit.results.contains { $0.rule.author == .starter && $0.rule.kind is Allow } }

    /// A rule that is switched off is a decision too.
    private func firstFiles(outside results: [Audit.Result], among reported: ReportedFiles)
        -> [(name: String, path: String)]
    {
        let ruled = Set(results.filter { !$0.rule.from.isEverything }.flatMap(\.scope.modules))
        var paths: [String: String] = [:]
        for file in project.files {
            guard let id = file.module, !ruled.contains(id), !project.modules[id].isTest, reported.holds(file.path)
            else { continue }
            let name = project.modules[id].name
            if paths[name] == nil, !audit.switchedOff.contains(StarterRules.name(ofRuleFor: name)) {
                paths[name] = file.path
            }
        }
        return paths.sorted { $0.key < $1.key }.map { ($0.key, $0.value) }
    }
}

import Findings
import HNCSupport

/// An architecture's rules, applied to a source tree.
package struct Audit {
    let project: Project
    private let results: [(rule: Rule, violations: [Violation])]

    package init(_ architecture: Architecture, root: String) throws {
        let tree = try SourceTree(
            root: root, excluding: architecture.excluded, patterns: architecture.rules.flatMap(\.kind.patterns))
        let project = Project(tree, architecture: architecture)
        let types = TypeIndex(project)
        var patterns = 0..<0
        self.project = project
        results = try architecture.rules.compactMap { rule in
            patterns = patterns.upperBound..<patterns.upperBound + rule.kind.patterns.count
            let files = rule.files(in: project)
            guard !files.isEmpty else {
                guard rule.isUsers else { return nil }
                let known = project.layers.map(\.name) + project.modules.map(\.name)
                throw InputError(
                    "the rule \"\(rule.name)\" matches no file; layers and modules here: \(listed(known, first: 20))")
            }
            let found = try rule.kind.violations(
                in: files, RuleContext(project: project, types: types, from: rule.from, patterns: patterns))
            return (rule, found.sorted { ($0.file, $0.position, $0.subject) < ($1.file, $1.position, $1.subject) })
        }
        guard !results.isEmpty else {
            throw InputError(file: root, "no rule matches any file, so there is nothing to check")
        }
    }

    /// A baseline that accepts today's violations.
    package var baseline: Baseline {
        Baseline(results.flatMap { rule, violations in violations.map { key(rule, $0) } })
    }

    package func report(baseline: (entries: Baseline, path: String)? = nil) -> Report {
        var known = baseline?.entries.counts ?? [:]
        var checks = results.map { rule, violations in
            let fresh = violations.filter { violation in
                guard !known.isEmpty, let left = known[key(rule, violation)], left > 0 else { return true }
                known[key(rule, violation)] = left - 1
                return false
            }
            return Check("boundaries \(rule.name)", fresh.map { finding(rule, $0) })
        }
        if let baseline {
            let stale = known.filter { $0.value > 0 }.keys.map {
                "\($0.file) no longer breaks \($0.rule) with \($0.subject)"
            }
            let advice = [Finding.Detail("next", "hncontract boundaries baseline")]
            checks.append(
                Check(
                    "boundaries baseline",
                    stale.sorted().map {
                        Finding("baseline.stale", .error, file: baseline.path, "stale entry: \($0)", details: advice)
                    }))
        }
        if case let gaps = unowned + layerless, !gaps.isEmpty { checks.append(Check("boundaries modules", gaps)) }
        let accepted = (baseline?.entries.count ?? 0) - known.values.reduce(0, +)
        var report = Report(
            checks, summary: summary + (accepted > 0 ? " The baseline accepts \(counted(accepted, "violation"))." : ""))
        report.graph = graph
        return report
    }

    /// The imports between the tree's modules, without those of tests.
    package var graph: Graph {
        let shown = project.modules.indices.filter { !project.modules[$0].isTest }
        let positions = Dictionary(uniqueKeysWithValues: zip(shown, shown.indices))
        let broken = Set(results.flatMap(\.violations).map { [project.map.owners[$0.file], $0.target] })
        let edges = shown.enumerated().flatMap { from, module in
            Set(project.edgesByModule[module].compactMap(\.target)).sorted().compactMap { target in
                positions[target].map {
                    Graph.Edge(from: from, to: $0, isViolation: broken.contains([module, target]))
                }
            }
        }
        return Graph(nodes: shown.map { project.modules[$0].name }, edges: edges)
    }

    func passes(_ rule: String) -> Bool { results.contains { $0.rule.name == rule && $0.violations.isEmpty } }

    private var summary: String {
        let files = project.tree.files
        let appFiles = files.indices.count {
            project.map.owners[$0].map { project.modules[$0].origin == .app } ?? false
        }
        return
            "Checked \(counted(files.count, "file")) with "
            + "\(counted(files.reduce(0) { $0 + $1.imports.count }, "import")) "
            + "against \(counted(results.count, "rule")): \(counted(project.modules.count, "module")), "
            + "\(counted(files.count { $0.manifest != nil }, "manifest")), \(counted(appFiles, "file")) outside "
            + "any package."
    }

    private var unowned: [Finding] {
        project.tree.files.indices.filter { project.map.owners[$0] == nil && !project.tree.files[$0].isManifest }.map {
            Finding("modules.unowned", .warning, file: path(of: $0), line: 1, column: 1, "no module owns this file")
        }
    }

    /// Rules about layers cannot fail where no file is in one.
    private var layerless: [Finding] {
        let isAnyPlaced = project.fileLayers.contains { $0.map { !project.layers[$0].takesAppFiles } ?? false }
        guard !project.layers.isEmpty, !isAnyPlaced else { return [] }
        return [
            Finding(
                "layers.unmatched", .warning,
                "no module or folder matches a layer (\(listed(project.layers.map(\.name), first: 12)))")
        ]
    }

    private func path(of file: FileID) -> String { Files.join(project.tree.root, project.tree.files[file].path) }

    private func key(_ rule: Rule, _ violation: Violation) -> Baseline.Key {
        Baseline.Key(rule: rule.name, file: project.tree.files[violation.file].path, subject: violation.subject)
    }

    private func finding(_ rule: Rule, _ violation: Violation) -> Finding {
        Finding(
            rule.name, .error, file: path(of: violation.file), line: violation.position.line,
            column: violation.position.column,
            violation.message + (rule.reason.map { ". \($0)" } ?? ""))
    }
}

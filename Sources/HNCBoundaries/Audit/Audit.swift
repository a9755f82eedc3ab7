import HNCSupport

/// An architecture's rules, applied to a source tree.
package struct Audit {
    struct Result {
        let rule: BoundaryRule
        let scope: RuleScope
        let outcome: RuleOutcome

        var violations: [Violation] { outcome.violations }
    }

    let project: Project
    /// The config's root, which a command line may override.
    let configuredRoot: String
    let configuredModules: [ConfiguredModules.Entry]
    /// The names of the rules whose severity is `off`.
    let switchedOff: [String]
    private(set) var results: [Result] = []
    private(set) var allowances: Allowances

    package init(_ architecture: Architecture, root: String) throws {
        project = try Project(architecture, root: root)
        configuredRoot = architecture.root
        configuredModules = architecture.modules
        switchedOff = architecture.switchedOff
        allowances = Allowances(
            in: project.tree, rules: architecture.rules.map(\.name), switchedOff: architecture.switchedOff)
        var patterns = 0..<0
        for rule in architecture.rules {
            patterns = patterns.upperBound..<patterns.upperBound + rule.kind.patterns.count
            let scope = try RuleScope(of: rule, in: project, patterns: patterns)
            results.append(Result(rule: rule, scope: scope, outcome: try judge(rule, scope)))
        }
        guard results.contains(where: { !$0.scope.files.isEmpty || $0.rule.author == .starter }) else {
            throw InputError(file: root, "no rule matches any file, so there is nothing to check")
        }
    }

    /// A baseline that accepts today's violations.
    package var baseline: Baseline { baseline(of: results.map(\.rule.name)) }

    package var baselineOfPreset: Baseline { baseline(of: results.map(\.rule).filter { !$0.isUsers }.map(\.name)) }

    /// The same for some rules only.
    package func baseline(of rules: [String]) -> Baseline {
        let names = Set(rules)
        return Baseline(
            results.filter { names.contains($0.rule.name) }.flatMap { result in
                result.violations.map { Baseline.Key($0, of: result.rule) }
            })
    }

    /// The baseline at `path` without what has been mended, and with nothing new.
    package func pruning(_ earlier: Baseline, at path: String) -> Baseline {
        let unjudged = UnjudgedEntries(of: earlier, at: path, in: self)
        let cycles = BaselineCycles(in: earlier)
        let today = Baseline(
            results.flatMap { result in result.violations.map { cycles.key(for: $0, of: result.rule) } })
        return earlier.pruned(to: today.adding(earlier) { unjudged.reason(for: $0) != nil })
    }

    /// Today's violations, and those of the baseline at `path` that the same rules might find if they could look.
    package func baseline(replacing earlier: Baseline, at path: String) throws -> Baseline {
        let unjudged = UnjudgedEntries(of: earlier, at: path, in: self)
        guard !unjudged.isOfOtherRoot else {
            throw InputError(file: path, "it is the baseline of another root; give that root, or delete it first")
        }
        return baseline.adding(earlier) { key in unjudged.reason(for: key).map { !$0.isChosen } ?? false }
    }

    /// If some files that define modules could not be read: those, and a value of `modules` that stands in for them.
    package var proposal: (modules: JSON, unread: [String])? {
        project.unreadBuilds.proposal.map { ($0, project.unreadBuilds.paths) }
    }

    private mutating func judge(_ rule: BoundaryRule, _ scope: RuleScope) throws -> RuleOutcome {
        guard !scope.files.isEmpty else {
            guard rule.author == .user else {
                return RuleOutcome(skipReason: "nothing here is \(rule.from.names.joined(separator: " or "))")
            }
            // An earlier `init` took such folders for modules, and its config must still open.
            if let folder = rule.from.moduleNames.first(where: project.tree.hasFolder(named:)) {
                return RuleOutcome(skipReason: "\(folder) is a folder, and no module")
            }
            let known = project.layers.map(\.name) + project.modules.map(\.name)
            throw InputError(
                "the rule \"\(rule.name)\" matches no file; layers and modules here: \(listed(known, first: 20))")
        }
        var outcome = try rule.kind.judge(scope)
        outcome.violations = unexcused(outcome.violations, of: rule)
        outcome.warnings = unexcused(outcome.warnings, of: rule)
        return outcome
    }

    private mutating func unexcused(_ violations: [Violation], of rule: BoundaryRule) -> [Violation] {
        let ordered = violations.sorted { left, right in
            (left.path, left.position, left.subject) < (right.path, right.position, right.subject)
        }
        return Self.distinct(ordered.filter { !allowances.allows($0, of: rule) })
    }

    /// A file of several targets breaks a rule once.
    private static func distinct(_ violations: [Violation]) -> [Violation] {
        struct Identity: Hashable {
            let path: String
            let subject: String
            let position: SourcePosition?
        }
        var seen: Set<Identity> = []
        return violations.filter { violation in
            let position = violation.isOncePerFile ? nil : violation.position
            return seen.insert(Identity(path: violation.path, subject: violation.subject, position: position)).inserted
        }
    }
}

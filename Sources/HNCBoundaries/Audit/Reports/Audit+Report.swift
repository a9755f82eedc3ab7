import Findings
import HNCSupport

extension Audit {
    /// - Parameters:
    ///   - baseline: The known violations, and their file.
    ///   - paths: With any, only what stands in these files and folders is reported.
    /// - Returns: One check for each rule that compared something.
    /// - Throws: If no path leads to a file of the tree.
    package func report(baseline: (entries: Baseline, path: String)? = nil, only paths: [String] = []) throws -> Report
    {
        let reported = try ReportedFiles(paths, in: project.tree)
        var known = baseline?.entries.counts ?? [:]
        let cycles = BaselineCycles(in: baseline?.entries ?? .empty)
        var accepted = 0
        var checks: [Check] = []
        var shown: [[Violation]] = []
        for result in results where result.outcome.skipReason == nil {
            let fresh = result.violations.filter { violation in
                let key = cycles.key(for: violation, of: result.rule)
                guard let left = known[key], left > 0 else { return reported.holds(violation) }
                known[key] = left - 1
                if reported.holds(violation) { accepted += 1 }
                return false
            }
            let isReported = result.scope.files.contains { reported.holds(project.files[$0].path) }
            guard isReported || !fresh.isEmpty else { continue }
            let warnings = result.outcome.warnings.filter(reported.holds)
            checks.append(check(result, fresh, warnings: warnings))
            shown.append(fresh + warnings)
        }
        checks = SharedFindings(checks, violations: shown).checks
        let ruleCount = checks.count
        if let baseline, ruleCount > 0 || known.values.contains(where: { $0 > 0 }) {
            let stale = known.filter { key, left in left > 0 && reported.holds(key.file) }.map(\.key)
            checks.append(check(unseen: stale, of: baseline.entries, at: baseline.path))
        }
        let gaps = try Gaps(audit: self, reported: reported)
        var report = Report(
            checks + gaps.checks, summary: summary(of: ruleCount, reported: reported, accepted: accepted))
        report.notices = gaps.notices
        report.graph = results.contains { $0.outcome.folders != nil } ? try graphWithFolders() : moduleGraph
        return report
    }

    private func check(_ result: Result, _ violations: [Violation], warnings: [Violation])
        -> Check
    {
        let rule = result.rule
        let severity = rule.findingSeverity
        func finding(_ violation: Violation, _ severity: Finding.Severity) -> Finding {
            let message = violation.message + (rule.reason.map { ". \($0)" } ?? "")
            var finding = project.finding(
                .architecture(rule.name), severity, at: violation.path, violation.position, message)
            finding.subject = violation.subject
            finding.details = violation.details
            return finding
        }
        var findings = violations.map { finding($0, severity) }
        findings += warnings.map { finding($0, severity == .error ? .warning : severity) }
        let unjudged = result.outcome.unjudged.map { gap in
            var finding = project.finding(
                .modules.member("unread"), .warning, at: gap.path, nil, "\(rule.name) cannot be judged: \(gap.message)")
            if Paths.name(of: gap.path).hasPrefix("Package") { finding.add("next", "add --evaluate-manifests") }
            return finding
        }
        return Check(
            "boundaries \(rule.name)", findings + unjudged, isInconclusive: !unjudged.isEmpty && rule.severity == .error
        )
    }

    /// The entries whose violations did not occur: each is stale, or could not be judged.
    private func check(unseen keys: [Baseline.Key], of baseline: Baseline, at path: String) -> Check {
        let entries = UnjudgedEntries(of: baseline, at: path, in: self)
        var byReason = Dictionary(grouping: keys, by: entries.reason(for:))
        let stale = (byReason.removeValue(forKey: nil) ?? []).map { finding(stale: $0, in: path) }
        let unjudged = byReason.compactMap { reason, keys in
            reason.map { finding(unjudged: keys, in: path, because: $0) }
        }
        return Check(
            "boundaries baseline", (stale + unjudged).sorted { $0.message < $1.message },
            isInconclusive: byReason[.otherRoot] != nil)
    }

    private func finding(unjudged keys: [Baseline.Key], in path: String, because reason: UnjudgedEntries.Reason)
        -> Finding
    {
        let names = Set(keys.map { "\($0.rule) in \($0.file)" }).sorted()
        let message = "not judged, since \(reason.rawValue): \(listed(names))"
        var finding = Finding(.baseline.member("unjudged"), .warning, file: path, message)
        if reason.isChosen { finding.add("next", "if that is to stay so: \(OwnCommand.line("boundaries baseline"))") }
        return finding
    }

    private func finding(stale key: Baseline.Key, in path: String) -> Finding {
        let message = "stale entry: \(key.file) no longer breaks \(key.rule) with \(key.subject)"
        var finding = Finding(.baseline.member("stale"), .error, file: path, message)
        finding.add("next", OwnCommand.line("boundaries baseline --prune"))
        return finding
    }

    private func summary(of ruleCount: Int, reported: ReportedFiles, accepted: Int) -> String {
        let files = project.tree.files.filter { $0.isSwift && reported.holds($0.path) }
        let outside = Set(
            project.files.filter(\.source.isSwift).filter { file in
                file.module.map { [.xcode, .tuist, .topFolder].contains(project.modules[$0].origin) }
                    ?? false
            }.map(\.index))
        let manifestCount = project.manifests.count { $0.origin != .xcode }
        var text =
            "Checked \(counted(files.count, "file")) with \(counted(files.map(\.imports.count).reduce(0, +), "import")) "
            + "against \(counted(ruleCount, "rule")): \(counted(project.modules.count, "module")), "
            + "\(counted(manifestCount, "manifest")), \(counted(outside.count, "file")) outside any package."
        if accepted > 0 { text += " The baseline accepts \(counted(accepted, "violation"))." }
        if allowances.usedCount > 0 { text += " Comments allow \(counted(allowances.usedCount, "line"))." }
        return text
    }
}

extension Project {
    func finding(
        _ rule: RuleID, _ severity: Finding.Severity, at path: String, _ position: SourcePosition?, _ message: String
    ) -> Finding {
        Finding(
            rule, severity, file: Paths.join(tree.root, path), line: position?.line, column: position?.column, message)
    }
}

import Findings

extension Checker {
    /// A scraper that fails in the same way on the fixtures is not set up, and says nothing about HN.
    package func markSetupFailures(in report: inout Report) throws {
        report.checks = report.checks.map(Self.failingIfIdle)
        guard report.checks.contains(where: { check in check.scraper != nil && check.verdict == .failed }) else {
            return
        }
        // Fixtures that cannot be checked excuse nothing.
        let onFixtures = Set(
            ((try? reportOnFixtures(only: [.scrapers]))?.findings ?? []).filter(\.isError).map(\.fingerprint))
        try Task.checkCancellation()
        for position in report.checks.indices where report.checks[position].scraper != nil {
            report.checks[position].findings = report.checks[position].findings.map { finding in
                guard finding.isError, finding.id != .scraperSetup,
                    finding.couldNotStart || onFixtures.contains(finding.fingerprint)
                else { return finding }
                var marked = finding
                marked.id = .scraperSetup
                let reason = finding.couldNotStart ? "it is not set up" : "it fails on the fixtures too"
                marked.message += "; \(reason), so this is no change at HN"
                return marked
            }
        }
    }

    /// A program that gives nothing in any markup is not set up either. That must not look like an HN that is down.
    private static func failingIfIdle(_ check: Check) -> Check {
        guard var idle = check.findings.first(where: { finding in finding.id == .runIdle }) else { return check }
        (idle.id, idle.severity) = (.scraperSetup, .error)
        var failed = Check(check.name, [idle])
        failed.scraper = check.scraper
        return failed
    }
}

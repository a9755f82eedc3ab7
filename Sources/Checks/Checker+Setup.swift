import Findings

extension Checker {
    /// A scraper that fails in the same way on the fixtures is not set up, and says nothing about HN.
    package func markSetupFailures(in report: inout Report) throws {
        report.checks = report.checks.map(Self.failingIfIdle)
        let failing = report.checks.indices.filter { position in
            report.checks[position].code?.scraperName != nil && report.checks[position].verdict == .failed
        }
        guard !failing.isEmpty else { return }
        // Fixtures that cannot be checked excuse nothing.
        let errorsOnFixtures = ((try? reportOnFixtures(only: [.scrapers]))?.findings ?? []).filter(\.isError)
        let known = Set(errorsOnFixtures.map(\.fingerprint))
        try Task.checkCancellation()
        for position in failing {
            for (index, finding) in report.checks[position].findings.enumerated()
            where finding.isError && known.contains(finding.fingerprint) {
                report.checks[position].findings[index].blameSetup(because: "it fails on the fixtures too")
            }
        }
    }

    /// A program that gives nothing in any markup is not set up either. That must not look like an HN that is down.
    private static func failingIfIdle(_ check: Check) -> Check {
        guard var idle = check.findings.first(where: { $0.id == .runIdle }) else { return check }
        idle.id = .scraperSetup
        idle.severity = .error
        return Check(check.name, [idle]).about(check.code)
    }
}

import Findings

extension Checker {
    /// A scraper that fails in the same way on the fixtures is not set up, and says nothing about HN.
    package func markSetupFailures(in report: inout Report) throws {
        guard report.checks.contains(where: { check in check.scraper != nil && check.verdict == .failed }) else {
            return
        }
        // Fixtures that cannot be checked excuse nothing.
        let onFixtures = Set(
            ((try? reportOnFixtures(only: [.scrapers]))?.findings ?? []).filter(\.isError).map(\.fingerprint))
        try Task.checkCancellation()
        for position in report.checks.indices where report.checks[position].scraper != nil {
            report.checks[position].findings = report.checks[position].findings.map { finding in
                let cannotStart = finding.id == .scraperCommand && finding.message.contains("could not start")
                guard finding.isError, cannotStart || onFixtures.contains(finding.fingerprint) else { return finding }
                var marked = finding
                marked.id = .scraperSetup
                marked.message +=
                    "; \(cannotStart ? "it is not set up" : "it fails on the fixtures too"), so this is no change at HN"
                return marked
            }
        }
    }
}

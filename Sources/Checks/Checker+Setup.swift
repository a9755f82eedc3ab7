import Findings
import HNCContracts
import HNCSupport

extension Checker {
    /// A scraper that fails in the same way on the fixtures is not set up, and says nothing about HN.
    package func markSetupFailures(in report: inout Report) throws {
        report.checks = report.checks.map(Self.failingIfIdle)
        let failing = report.checks.indices.filter { position in
            report.checks[position].code?.scraperName != nil && report.checks[position].verdict == .failed
        }
        guard !failing.isEmpty else { return }
        let failingNames = failing.map { report.checks[$0].code?.scraperName }
        let checker = config.testEntries.contains { failingNames.contains($0.name) } ? self : withoutTests
        // Fixtures that cannot be checked excuse nothing.
        let errorsOnFixtures = ((try? checker.reportOnFixtures(only: [.scrapers]))?.findings ?? []).filter(\.isError)
        var known = Set(errorsOnFixtures.map(\.fingerprint))
        if !known.isEmpty, let earlier = try? checker.faultsOnRetiredFixtures() { known.formIntersection(earlier) }
        try Task.checkCancellation()
        for position in failing {
            for (index, finding) in report.checks[position].findings.enumerated()
            where finding.isError && known.contains(finding.fingerprint) {
                report.checks[position].findings[index].blameSetup(because: "it fails on the fixtures too")
            }
        }
    }

    /// A scraper that is free of a fault there has yet to be mended for a change that was accepted. Nil if it reads none.
    private func faultsOnRetiredFixtures() throws -> Set<String>? {
        let retired = try config.store.fixtures().filter { !$0.isCurrent }.map(\.page)
        let checker = try PageChecker(in: config.store, scrapers: scrapers(reading: retired), only: [.scrapers])
        let checks = try Parallel.map(retired, checker.checks(of:)).joined().filter { $0.code != nil }
        return checks.isEmpty ? nil : Set(checks.flatMap(\.findings).filter(\.isError).map(\.fingerprint))
    }

    /// A program that gives nothing in any markup is not set up either. That must not look like an HN that is down.
    private static func failingIfIdle(_ check: Check) -> Check {
        guard var idle = check.findings.first(where: { $0.id == .runIdle }) else { return check }
        idle.id = .scraperSetup
        idle.severity = .error
        return Check(check.name, [idle]).about(check.code)
    }
}

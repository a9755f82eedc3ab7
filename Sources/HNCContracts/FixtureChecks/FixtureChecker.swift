import Findings
import HNCSupport
import HNParser

/// Checks recorded pages: all that a `PageChecker` does, and their generated files as well.
package struct FixtureChecker: Sendable {
    private struct Result: Sendable {
        let checks: [Check]
        /// Nil for a page that is not HN's.
        let fixture: Fixture?
    }

    private let store: FixtureStore
    private let pageChecker: PageChecker

    private let scrapers: [Scraper]
    private let outputs: [OutputSnapshots]

    package init(store: FixtureStore, scrapers declared: [Scraper], only: Set<CheckKind>) throws {
        self.store = store
        let hasSnapshots = only.isEmpty || only.contains(.snapshots)
        scrapers = declared.map { scraper in
            hasSnapshots && OutputSnapshots(of: scraper, in: store.outputsFolder)?.areStarted == true
                ? scraper.remembering : scraper
        }
        outputs =
            hasSnapshots ? scrapers.compactMap { scraper in OutputSnapshots(of: scraper, in: store.outputsFolder) } : []
        pageChecker = try PageChecker(in: store, scrapers: scrapers, only: only)
    }

    private var kinds: Set<CheckKind> { pageChecker.kinds }

    package func report(on entries: [FixtureStore.Entry]) throws -> Report {
        let results = try Parallel.map(entries) { entry in try check(entry) }
        var checks = results.flatMap(\.checks)
        checks += pageChecker.idleScrapers(in: checks).map(\.notice).map(Check.unguarded)
        if kinds.contains(.drift) { checks.append(try checkProfile(of: results.compactMap(\.fixture))) }
        if kinds.contains(.goldens) || kinds.contains(.snapshots) { checks.append(try checkOrphans()) }
        var report = try Report(checks, on: counted(entries.count, "fixture"))
        report.notices = outputs.filter { snapshots in !snapshots.areStarted }.map(\.invitation)
        return report
    }

    private func check(_ entry: FixtureStore.Entry) throws -> Result {
        do {
            let fixture = try store.fixture(entry)
            return Result(
                checks: try checkGeneratedFiles(of: fixture) + checkPage(of: fixture) + checkOutputs(on: fixture),
                fixture: fixture)
        } catch ParseError.unknownPage {
            return Result(checks: [PageChecker.unknownPage(named: entry.name, file: entry.path)], fixture: nil)
        }
    }

    private func checkGeneratedFiles(of fixture: Fixture) throws -> [Check] {
        var files: [any GeneratedFile] = []
        if kinds.contains(.goldens) { files.append(try store.golden(of: fixture)) }
        if kinds.contains(.snapshots) { files.append(store.snapshot(of: fixture)) }
        return try files.map { file in Check("\(file.kind) \(fixture.name)", [try file.mismatch()].compactMap(\.self)) }
    }

    private func checkOutputs(on fixture: Fixture) throws -> [Check] {
        let started = outputs.filter(\.areStarted)
        guard !started.isEmpty, fixture.isCurrent, fixture.parsed.page.kind.hasRows else { return [] }
        let page = try ReferencePage(fixture)
        return try started.compactMap { snapshots in try snapshots.check(page, named: fixture.name) }
    }

    private func checkPage(of fixture: Fixture) throws -> [Check] {
        // One of HN's error pages may be kept on purpose. A cut page never is.
        if let error = fixture.parsed.page.error, error != .truncated, error != .empty {
            return try pageChecker.checks(
                of: ErrorPage(fixture.bytes, error: error), named: fixture.name, file: fixture.path)
        }
        var pageChecker = pageChecker
        if !fixture.isCurrent { pageChecker.kinds.subtract([.drift, .scrapers]) }
        var checks = try pageChecker.checks(
            of: fixture.parsed, bytes: fixture.bytes, named: fixture.name, file: fixture.path)
        // Whoever accepted the fixture has seen its oddities, such as a story listed twice.
        for index in checks.indices {
            checks[index].findings.removeAll { finding in finding.id == .rowsDuplicate }
        }
        return checks
    }

    private func checkProfile(of fixtures: [Fixture]) throws -> Check {
        let profile = try LearnedProfile(of: fixtures, at: store.profilePath)
        var mismatch = try profile.mismatch()
        // Whatever in the difference matters is a drift finding of its own.
        mismatch?.diff = nil
        return Check("profile", [mismatch, profile.dispute].compactMap(\.self))
    }

    private func checkOrphans() throws -> Check {
        let findings = try store.orphans(of: scrapers).map { path in
            var finding = Finding(
                .fixture.member("orphan"), .warning, file: path, "orphan: no fixture goes with this file")
            finding.add("next", "hncontract snapshots prune")
            return finding
        }
        return Check("orphans", findings)
    }
}

import Findings
import HNCContracts
import HNCRecordings
import HNCScan
import HNCSupport
import HNParser

/// Runs the checks that `hncontract check` runs. It never writes a file.
///
/// A broken contract is a `Report` whose verdict is not `.passed`. A thrown error means wrong config or input.
public struct Checker: Sendable {
    package let config: Config

    /// - Parameter configFile: With none, `hncontract.json` in the current folder is read if it exists.
    /// - Throws: If the config is missing or not valid.
    public init(configFile: String? = nil) throws { config = try Config(path: configFile) }

    package init(_ config: Config) { self.config = config }

    /// Checks every fixture. An empty `only` means every kind of check.
    public func checkFixtures(only: Set<CheckKind> = []) throws -> Report {
        let entries = try config.store.entries()
        guard !entries.isEmpty else { throw config.store.noFixtures }
        let fixtureChecker = FixtureChecker(store: config.store, pageChecker: try PageChecker(config, only: only))
        var report = try Self.report(fixtureChecker.checks(of: entries), on: counted(entries.count, "fixture"))
        guard let sources = SourceCheck(config, only: only) else { return report }
        // A fixture that cannot be read is reported by its own check.
        for fixture in entries.compactMap({ entry in try? config.store.fixture(entry) }) where fixture.isCurrent {
            try sources.witnesses.add(fixture.bytes, named: fixture.path)
        }
        try sources.add(to: &report)
        return report
    }

    /// Checks saved pages, or folders of them, with the invariants, drift, the scraper contracts and any pinned fixture of
    /// the same route.
    /// - Parameters:
    ///   - paths: The pages.
    ///   - baseline: Pages to learn the markup profile from, in place of the stored or built-in one.
    ///   - only: With none, every kind of check that applies.
    /// - Returns: The report.
    /// - Throws: If a page cannot be read, or nothing applies.
    public func check(paths: [String], baseline: [String] = [], only: Set<CheckKind> = []) throws -> Report {
        try check(paths: paths, baseline: baseline, only: only, answering: nil)
    }

    /// With a `request`, each page is also held to what a live check asked for.
    package func check(paths: [String], baseline: [String], only: Set<CheckKind>, answering request: PageRequest?)
        throws -> Report
    {
        let pageChecker = try pageChecker(only: only, baseline: baseline)
        let files = try FolderWalk.pages(at: paths)
        let sources = SourceCheck(config, only: only)
        let checks = try Parallel.map(files) { file in
            let bytes = try Files.read(file, of: "page")
            try sources?.witnesses.add(bytes, named: file)
            return try pageChecker.checks(of: bytes, named: Files.stem(of: file), file: file, answering: request)
        }
        var report = try Self.report(Array(checks.joined()), on: counted(files.count, "page"))
        report.notices = pageChecker.idleScrapers(in: report.checks)
        try sources?.add(to: &report)
        return report
    }

    /// Checks a page that the caller already holds.
    public func check(html: [UInt8], named name: String = "page", only: Set<CheckKind> = []) throws -> Report {
        let checks = try pageChecker(only: only, baseline: []).checks(of: html, named: name, file: name)
        var report = try Self.report(checks, on: "1 page")
        let sources = SourceCheck(config, only: only)
        try sources?.witnesses.add(html, named: name)
        try sources?.add(to: &report)
        return report
    }

    /// With no paths, it rehearses on the fixtures.
    package func rehearse(paths: [String]) throws -> Report {
        let stages =
            if paths.isEmpty {
                try config.store.requiredFixtures().filter(\.isCurrent).map { fixture in
                    Rehearsal.Stage(file: fixture.path, page: try ReferencePage(fixture))
                }
            } else {
                try FolderWalk.pages(at: paths).map { file in
                    Rehearsal.Stage(file: file, page: try ReferencePage(contentsOf: file))
                }
            }
        return try Rehearsal(scrapers: config.scrapers, stages: stages).report()
    }

    /// The checks for pages that are no fixtures.
    package func pageChecker(only: Set<CheckKind>, baseline: [String]) throws -> PageChecker {
        let asksForPins = !only.isDisjoint(with: [.goldens, .snapshots])
        let pins = only.isEmpty || asksForPins ? try config.store.pins() : []
        guard !asksForPins || !pins.isEmpty else {
            throw InputError("only fixtures have goldens and snapshots, and none is pinned; run `check` without paths")
        }
        return try PageChecker(config, only: only, baseline: baseline, pins: pins)
    }

    private static func report(_ checks: [Check], on what: String) throws -> Report {
        guard !checks.isEmpty else { throw InputError("nothing to check: no chosen check applies to \(what)") }
        return Report(checks, summary: "Checked \(what).")
    }
}

import Findings
import HNCContracts
import HNCRun
import HNCSupport
import HNParser

@_exported import enum HNCContracts.CheckKind
@_exported import struct HNCContracts.CheckerError
@_exported import struct HNCContracts.ClosureScraper

/// Runs the checks that `hncontract check` runs. No check writes a file of yours.
///
/// A broken contract is a `Report` whose verdict is not `.passed`. Wrong config or input throws a ``CheckerError``.
public struct Checker: Sendable {
    package let config: Config
    private var log = Log.silent
    /// Nil in the library, which is called from such tests, and would start them for ever.
    package private(set) var tests: SwiftTests?

    /// - Parameters:
    ///   - configFile: With none, the nearest `hncontract.json` in the current folder or above it is read.
    ///   - scrapers: Your parsers. They are checked and rehearsed beside the scrapers of the config.
    /// - Throws: If the config is missing or not valid, or a scraper names a field or a route that does not exist.
    public init(configFile: String? = nil, scrapers: [ClosureScraper] = []) throws {
        config = try CheckerError.wrapping {
            var config = try Config(path: configFile)
            try config.add(scrapers.map { try $0.scraper() })
            return config
        }
    }

    package init(_ config: Config, log: Log = .silent) {
        self.config = config
        self.log = log
        tests = SwiftTests(config.testEntries, in: config.folder, store: config.store, progress: log.status)
    }

    /// The same checker, which starts no test.
    var withoutTests: Checker {
        var checker = self
        checker.tests = nil
        return checker
    }

    /// The scrapers that are handed pages, with their tests started on these.
    package func scrapers(reading pages: @autoclosure () throws -> [SourcePage]) throws -> [Scraper] {
        try config.scrapers + (tests?.scrapers(reading: pages()) ?? [])
    }

    /// What a report of the library says about the tests that it does not start.
    private func naming(testsIn report: Report) -> Report {
        guard tests == nil else { return report }
        var report = report
        report.notices += config.testEntries.map { entry in
            Finding(.scraperUnreached, .warning, "\(entry.name) is left to its own test, and was not checked here")
        }
        return report
    }

    /// Checks every fixture. An empty `only` means every kind of check.
    public func checkFixtures(only: Set<CheckKind> = []) throws -> Report {
        try CheckerError.wrappingReport { naming(testsIn: try reportOnProject(only: only)) }
    }

    /// As `checkFixtures`, with each error as it was thrown.
    package func reportOnProject(only: Set<CheckKind> = [], scansSource: Bool = true) throws -> Report {
        let sources = scansSource ? config.sourceCheck(only: only) : nil
        let hasSnapshots = only.isEmpty || only.contains(.snapshots)
        let runs = Self.present(declaredRuns(only: only, needsPages: false), hasSnapshots ? runSnapshots : nil)
        // A program that fetches for itself needs no fixture.
        if !runs.isEmpty, config.contractNames.isEmpty, sources == nil,
            try only == [.scrapers] || (only.isSubset(of: [.scrapers, .snapshots]) && config.store.entries().isEmpty)
        {
            var report = Report([], summary: "")
            report.notices = config.store.reading.notices
            for check in runs {
                for page in config.store.currentPages { try check.observe(page) }
                try check.add(to: &report)
            }
            guard !report.checks.isEmpty else { throw config.store.noFixtures }
            return report
        }
        return try reportOnFixtures(only: only, codeChecks: Self.present(sources) + runs)
    }

    /// Nil if no program fetches for itself.
    package var runSnapshots: RunSnapshots? {
        RunSnapshots(of: config.runScrapers, in: config.store, log: log)
    }

    /// Stores what `hncontract snapshots update` does, and the output of your closures too. It is the only call that writes.
    /// - Throws: If the variable `CI` is set, since a check that rewrites its own reference cannot fail. Also if
    ///   a scraper fails on a fixture or a file of yours is in the way, after all else has been stored.
    public func updateSnapshots() throws {
        try CheckerError.wrapping {
            try OutputSnapshots.refuseInCI()
            let files = try GeneratedFiles(
                in: config.store, scrapers: config.scrapers, runs: runSnapshots?.files { _ in } ?? [])
            try PendingChanges(among: files.all).accept()
            if let failure = files.failures.first { throw failure }
        }
    }

    func reportOnFixtures(only: Set<CheckKind>, codeChecks: [any CodeCheck] = []) throws -> Report {
        let entries = try config.store.entries()
        guard !entries.isEmpty else { throw config.store.noFixtures }
        let runsScrapers = only.isEmpty || !only.isDisjoint(with: [.scrapers, .snapshots])
        let scrapers = try runsScrapers ? scrapers(reading: config.store.currentPages) : config.scrapers
        var checker = try FixtureChecker(store: config.store, scrapers: scrapers, only: only, codeChecks: codeChecks)
        checker.declaredNames = config.scraperNames
        return try checker.report(on: entries)
    }

    /// Scans the config's sources alone, with what the current fixtures have lost.
    package func reportOnSource() throws -> Report {
        var report = Report([], summary: "")
        guard let sources = config.sourceCheck(only: []) else { return report }
        for page in config.store.currentPages { try sources.observe(page) }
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
        try CheckerError.wrappingReport {
            naming(testsIn: try report(onPagesAt: paths, baseline: baseline, only: only))
        }
    }

    /// Checks a page that the caller already holds.
    public func check(html: [UInt8], named name: String = "page", only: Set<CheckKind> = []) throws -> Report {
        try CheckerError.wrappingReport {
            try pipeline(only: only, baseline: []).report(on: [html], demanding: .nothing) { bytes in
                try SourcePage(bytes, named: name, file: name, origin: .file, reading: config.store.reading)
            }
        }
    }

    /// Tries the scrapers against the changes that HN could make. A silent misreading fails the report.
    /// - Parameter paths: The pages to change. With none, the fixtures.
    /// - Returns: The report.
    /// - Throws: If there is no page with rows, or a scraper reads none of them.
    public func rehearse(paths: [String] = []) throws -> Report {
        try CheckerError.wrappingReport {
            try withoutTests.rehearsal(onPagesAt: paths, triesSingly: false) { _, _ in }
        }
    }

    package func rehearsal(
        onPagesAt paths: [String], triesSingly: Bool, showing show: @escaping @Sendable (Int, Int) -> Void
    ) throws -> Report {
        let pages = try pagesToRehearse(at: paths)
        let scrapers = try scrapers(reading: pages)
        var report = try RunRehearsal.with(config.runScrapers, on: pages, accepted: config.store.currentPages) {
            runs, untried in
            var rehearsal = try Rehearsal(scrapers: scrapers + runs, pages: pages)
            rehearsal.triesSingly = triesSingly
            var report = try rehearsal.report(showing: show)
            report.checks += untried
            return report
        }
        report.notices += config.store.reading.notices
        report.notices += config.runScrapers.filter { !$0.isProgram }.map { script in
            Finding(.rehearsal.member("script"), .warning, "\(script.label) runs in a browser, so it is not rehearsed")
        }
        return report
    }

    /// With no paths, the fixtures.
    private func pagesToRehearse(at paths: [String]) throws -> [SourcePage] {
        guard paths.isEmpty else { return try FolderWalk.pages(at: paths).map { try config.store.savedPage(at: $0) } }
        return try config.store.requiredFixtures().filter(\.isCurrent).map(\.page)
    }

    /// With a `request`, each page is also held to what a live check asked for.
    package func report(
        onPagesAt paths: [String], baseline: [String], only: Set<CheckKind>, answering request: PageRequest? = nil
    ) throws -> Report {
        let files = try FolderWalk.pages(at: paths)
        return try pipeline(only: only, baseline: baseline).report(on: files, demanding: .nothing) { file in
            var page = try config.store.savedPage(at: file, request: request)
            try KeptItems(besidePage: file).add(to: &page)
            return page
        }
    }

    /// For saved and live pages.
    package func pipeline(only: Set<CheckKind>, baseline: [String]) throws -> PagePipeline {
        let codeChecks = Self.present(config.sourceCheck(only: only), declaredRuns(only: only, needsPages: true))
        return PagePipeline(try pageChecker(only: only, baseline: baseline), tests: tests, codeChecks: codeChecks)
    }

    /// The checks for pages that are no fixtures.
    package func pageChecker(only: Set<CheckKind>, baseline: [String]) throws -> PageChecker {
        // A page must be sound before a program is held to it.
        let hasOnlyRuns = only == [.scrapers] && config.contractNames.isEmpty && !config.runScrapers.isEmpty
        let only = hasOnlyRuns ? [.invariants] : only
        if tests == nil { try only.require(among: config.scrapers) }
        let asksForPins = !only.isDisjoint(with: [.goldens, .snapshots])
        let pins = only.isEmpty || asksForPins ? try config.store.pins() : []
        guard !asksForPins || !pins.isEmpty else {
            throw InputError("only fixtures have goldens and snapshots, and none is pinned; run `check` without paths")
        }
        return try PageChecker(in: config.store, scrapers: config.scrapers, only: only, baseline: baseline, pins: pins)
    }

    private func declaredRuns(only: Set<CheckKind>, needsPages: Bool) -> DeclaredRuns? {
        guard !config.runScrapers.isEmpty, only.isEmpty || only.contains(.scrapers) else { return nil }
        return DeclaredRuns(config.runScrapers, needsPages: needsPages, log: log)
    }

    private static func present(_ checks: (any CodeCheck)?...) -> [any CodeCheck] { checks.compactMap(\.self) }
}

import Findings
import HNCContracts
import HNCRun
import HNCSupport
import HNParser
import Synchronization

@_exported import enum HNCContracts.CheckKind
@_exported import struct HNCContracts.CheckerError
@_exported import struct HNCContracts.ClosureScraper

/// Runs the checks that `hncontract check` runs. No check writes a file of yours.
///
/// A broken contract is a `Report` whose verdict is not `.passed`. Wrong config or input throws a ``CheckerError``.
public struct Checker: Sendable {
    package let config: Config
    /// Is told what a long run is doing.
    package var progress: @Sendable (String) -> Void = { _ in }

    /// - Parameters:
    ///   - configFile: With none, `hncontract.json` in the current folder is read if it exists.
    ///   - scrapers: Your parsers. They are checked and rehearsed beside the scrapers of the config.
    /// - Throws: If the config is missing or not valid, or a scraper names a field or a route that does not exist.
    public init(configFile: String? = nil, scrapers: [ClosureScraper] = []) throws {
        config = try CheckerError.wrapping {
            var config = try Config(path: configFile)
            try config.add(scrapers.map { closure in try closure.scraper.get() })
            return config
        }
    }

    package init(_ config: Config, progress: @escaping @Sendable (String) -> Void = { _ in }) {
        self.config = config
        self.progress = progress
    }

    /// Checks every fixture. An empty `only` means every kind of check.
    public func checkFixtures(only: Set<CheckKind> = []) throws -> Report {
        try CheckerError.wrappingReport { try reportOnProject(only: only) }
    }

    /// As `checkFixtures`, with each error as it was thrown.
    package func reportOnProject(only: Set<CheckKind> = []) throws -> Report {
        // A program that fetches for itself needs no fixture.
        let needsNoFixture = config.scrapers.isEmpty && config.scanPaths == nil && !runScrapers(only: only).isEmpty
        let skipsFixtures = try hasOnlyRuns(only) || (needsNoFixture && only.isEmpty && config.store.entries().isEmpty)
        var report = skipsFixtures ? Report([], summary: "") : try reportOnFixtures(only: only)
        try addRuns(to: &report, only: only)
        return report
    }

    /// Stores what `hncontract snapshots update` does, and the output of your closures too. It is the only call that writes.
    /// - Throws: If the variable `CI` is set, since a check that rewrites its own reference cannot fail. Also if
    ///   a scraper fails on a fixture or a file of yours is in the way, after all else has been stored.
    public func updateSnapshots() throws {
        try CheckerError.wrapping {
            try OutputSnapshots.refuseInCI()
            let files = try GeneratedFiles(in: config.store, scrapers: config.scrapers)
            try PendingChanges(among: files.all).accept()
            if let failure = files.failures.first { throw failure }
        }
    }

    func reportOnFixtures(only: Set<CheckKind>) throws -> Report {
        let entries = try config.store.entries()
        guard !entries.isEmpty else { throw config.store.noFixtures }
        var report = try FixtureChecker(store: config.store, scrapers: config.scrapers, only: only).report(on: entries)
        try addScan(to: &report, only: only)
        return report
    }

    /// Scans the config's sources, with what the current fixtures have lost.
    package func addScan(to report: inout Report, only: Set<CheckKind> = []) throws {
        guard let sources = config.sourceCheck(only: only) else { return }
        for fixture in config.currentFixtures { try sources.observedPages.add(fixture.bytes, named: fixture.path) }
        try sources.add(to: &report)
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
        try CheckerError.wrappingReport { try check(PageSource.all(at: paths), baseline: baseline, only: only) }
    }

    /// Checks a page that the caller already holds.
    public func check(html: [UInt8], named name: String = "page", only: Set<CheckKind> = []) throws -> Report {
        try CheckerError.wrappingReport { try check([PageSource(name: name, file: name) { html }], only: only) }
    }

    /// Tries the scrapers against the changes that HN could make. A silent misreading fails the report.
    /// - Parameter paths: The pages to change. With none, the fixtures.
    /// - Returns: The report.
    /// - Throws: If there is no page with rows, or a scraper reads none of them.
    public func rehearse(paths: [String] = []) throws -> Report {
        try CheckerError.wrappingReport { try rehearse(on: namedPages(at: paths)) }
    }

    /// With no paths, the fixtures.
    package func namedPages(at paths: [String]) throws -> [Rehearsal.NamedPage] {
        guard paths.isEmpty else {
            return try FolderWalk.pages(at: paths).map { file in
                Rehearsal.NamedPage(file: file, page: try ReferencePage(contentsOf: file))
            }
        }
        return try config.store.requiredFixtures().filter(\.isCurrent).map { fixture in
            Rehearsal.NamedPage(file: fixture.path, page: try ReferencePage(fixture))
        }
    }

    /// With a `request`, each page is also held to what a live check asked for.
    package func check(
        _ saved: [PageSource], baseline: [String] = [], only: Set<CheckKind>, answering asked: PageRequest? = nil
    ) throws -> Report {
        let (pages, request) = try Self.scrubbed(saved, answering: asked)
        let pageChecker = try pageChecker(only: only, baseline: baseline)
        let sources = config.sourceCheck(only: only)
        let hasRuns = !runScrapers(only: only).isEmpty
        let served = Mutex<[Route: RealPage]>([:])
        var report = try pageChecker.report(on: pages, answering: request) { bytes, file in
            try sources?.observedPages.add(bytes, named: file)
            guard hasRuns, let page = RealPage(bytes, named: file, at: request?.route) else { return }
            // Of an archive, only the last page of each route.
            served.withLock { served in if served[page.route]?.name ?? "" <= file { served[page.route] = page } }
        }
        try sources?.add(to: &report)
        if case let pages = served.withLock({ served in Array(served.values) }), !pages.isEmpty {
            try addRuns(to: &report, only: only, on: pages)
        }
        return report
    }

    /// The request may be for a page about the reader, and must then lose their name too.
    private static func scrubbed(_ pages: [PageSource], answering request: PageRequest?) throws -> (
        pages: [PageSource], request: PageRequest?
    ) {
        guard var request else {
            let unread = pages.map { page in
                PageSource(name: page.name, file: page.file) { try ScrubbedPage(page.read()).bytes }
            }
            return (unread, nil)
        }
        var scrubbedPages: [PageSource] = []
        for page in pages {
            let scrubbed = ScrubbedPage(try page.read())
            request.route = scrubbed.scrubbed(request.route)
            scrubbedPages.append(PageSource(name: page.name, file: page.file) { scrubbed.bytes })
        }
        return (scrubbedPages, request)
    }

    package func rehearse(on namedPages: [Rehearsal.NamedPage]) throws -> Report {
        try Rehearsal(scrapers: config.scrapers, namedPages: namedPages).report()
    }

    /// The checks for pages that are no fixtures.
    package func pageChecker(only: Set<CheckKind>, baseline: [String]) throws -> PageChecker {
        // A page must be sound before a program is held to it.
        let only = hasOnlyRuns(only) ? [.invariants] : only
        let asksForPins = !only.isDisjoint(with: [.goldens, .snapshots])
        let pins = only.isEmpty || asksForPins ? try config.store.pins() : []
        guard !asksForPins || !pins.isEmpty else {
            throw InputError("only fixtures have goldens and snapshots, and none is pinned; run `check` without paths")
        }
        return try PageChecker(in: config.store, scrapers: config.scrapers, only: only, baseline: baseline, pins: pins)
    }

}

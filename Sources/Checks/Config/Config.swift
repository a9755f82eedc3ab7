import Budgets
import HNCBoundaries
import HNCContracts
import HNCRun
import HNCScan
import HNCSelectors
import HNCSupport

/// The config file. Paths in it are relative to its own folder.
package struct Config: Sendable {
    private static let keys = [
        "version", "fixtures", "snapshots", "reading", "scrapers", "scan", "live", "monitor", "boundaries", "budgets",
    ]

    package let folder: String
    package var store: FixtureStore
    package private(set) var scrapers: [Scraper]
    /// As they are written.
    package let scraperEntries: [JSON]
    /// Those that fetch for themselves.
    package let runScrapers: [RunScraper]
    /// Those that a Swift test declares.
    package private(set) var testEntries: [TestEntry]
    /// The source code that `check` and `monitor` scan.
    package var scanPaths: [String]?
    package let live: LiveSettings
    package let monitor: MonitorSettings
    package let architecture: Architecture
    package let hasBoundaries: Bool
    /// True if it says where the fixtures are.
    package let namesFixtures: Bool
    package var budgets: BudgetPlan

    /// - Parameters:
    ///   - path: With none, the nearest `hncontract.json` is read, and defaults apply if there is none.
    ///   - preset: Replaces the layers and rules of `boundaries`.
    /// - Throws: If the file is missing or not valid.
    package init(path: String?, preset: Preset? = nil) throws {
        guard let path = path ?? ConfigFile.find(from: ".") else {
            try self.init([:], folder: ".", preset: preset)
            return
        }
        self = try ConfigFile.read(path) { json, folder in try Config(json, folder: folder, preset: preset) }
    }

    package init(_ json: JSON, folder: String, preset: Preset? = nil) throws {
        let settings = try Settings(json, keys: Self.keys)
        self.folder = folder
        DotEnv.learn(near: folder)
        store = try FixtureStore(config: json, folder: folder)
        namesFixtures = settings.keys.contains("fixtures")
        let entries = try settings.sections("scrapers", keys: Scraper.keys + RunScraper.ownKeys + [TestEntry.key]) ?? []
        func isTest(_ entry: Settings) -> Bool { entry.keys.contains(TestEntry.key) }
        func runs(_ entry: Settings) -> Bool { RunScraper.ownKeys.contains(where: entry.keys.contains) }
        let others = entries.filter { !isTest($0) }
        testEntries = try entries.filter(isTest).map { try TestEntry($0, folder: folder) }
        scrapers = try others.filter { !runs($0) }.map { try Scraper($0, folder: folder) }
        runScrapers = try others.filter(runs).map { try RunScraper($0, folder: folder) }
        scraperEntries = try settings.value("scrapers", "a list", \.array) ?? []
        scanPaths = try SourceCheck.paths(in: settings, folder: folder)
        live = try LiveSettings(in: settings)
        monitor = try MonitorSettings(in: settings)
        let boundaries = try settings.section("boundaries", keys: Architecture.keys)
        hasBoundaries = boundaries != nil
        architecture = try Architecture(boundaries, folder: folder, preset: preset)
        budgets = try BudgetPlan(in: settings, folder: folder, scrapers: scrapers)
        try Self.requireDistinct(scraperNames)
    }

    package var scraperNames: [String] { contractNames + runScrapers.map(\.label) }

    /// The scrapers that are handed pages.
    package var contractNames: [String] { scrapers.map(\.name) + testEntries.map(\.name) }

    /// What may be a file of the user's: the words of commands, scanned paths and measured pages.
    package var namedFiles: [String] {
        let words =
            scrapers.compactMap(\.command).flatMap(\.words) + runScrapers.flatMap(\.words)
            + testEntries.flatMap(\.words)
        return words.map { Paths.join(folder, $0) } + (scanPaths ?? []) + budgets.pages
    }

    /// A closure takes the place of the test entry of its name.
    mutating func add(_ closures: [Scraper]) throws {
        for var closure in closures {
            closure.hasTestEntry = testEntries.contains { $0.name == closure.name }
            testEntries.removeAll { $0.name == closure.name }
            scrapers.append(closure)
        }
        try Self.requireDistinct(scraperNames)
    }

    private static func requireDistinct(_ names: [String]) throws {
        var seen: Set<String> = []
        guard let twin = names.first(where: { !seen.insert(Spellings.folded($0)).inserted }) else { return }
        let remark = names.count(where: { $0 == twin }) > 1 ? "" : ", but for case"
        throw InputError("scrapers: two scrapers are named \"\(twin)\"\(remark)")
    }

    /// Nil if the config names no sources, or only some checks were chosen.
    func sourceCheck(only: Set<CheckKind>) -> SourceCheck? {
        only.isEmpty ? scanPaths.map { SourceCheck(paths: $0, store: store) } : nil
    }

    /// The config's coverage budgets, or else those of its layers.
    package var coverage: [CoverageBudget] {
        budgets.coverage
            ?? architecture.coverage.map { CoverageBudget(name: $0.name, files: $0.files, minimum: $0.minimum) }
    }
}

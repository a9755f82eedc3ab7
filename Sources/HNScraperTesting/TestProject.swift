import Findings
import HNCContracts
import HNCSelectors
import HNCSupport

/// What a test needs of its project's config.
struct TestProject {
    let store: FixtureStore
    private let path: String
    /// The scrapers that have a `test` entry.
    private let testedNames: [String]

    /// Nil if there is no config.
    init?(above file: String) throws {
        guard let path = ConfigFile.find(from: Paths.folder(of: file)) else { return nil }
        self = try ConfigFile.read(path) { config, folder in try TestProject(config, at: path, folder: folder) }
    }

    private init(_ config: JSON, at path: String, folder: String) throws {
        DotEnv.learn(near: folder)
        self.path = path
        store = try FixtureStore(config: config, folder: folder)
        testedNames = (config["scrapers"]?.array ?? []).filter { $0["test"] != nil }.compactMap { $0["name"]?.string }
    }

    func report(on closure: Scraper) throws -> Report {
        var scraper = closure
        scraper.hasTestEntry = testedNames.contains(scraper.name)
        if isAskedToUpdate {
            let pages = try store.requiredFixtures().filter(\.takesOutputSnapshots).map(\.page)
            try OutputSnapshots(of: scraper, in: store.outputsFolder)?.update(for: pages)
        }
        let entries = try store.entries()
        guard !entries.isEmpty else { throw store.noFixtures }
        var report = try FixtureChecker(store: store, closure: scraper).report(on: entries)
        if !scraper.hasTestEntry {
            let message = "no \"test\" entry is named \(scraper.name), so hncontract's commands never run this parser"
            report.notices.append(Finding(.scraperUnreached, .warning, file: path, message))
        }
        return report
    }

    private var isAskedToUpdate: Bool {
        guard let value = TestVariable.update.value else { return false }
        return !["0", "false", "no"].contains(value.lowercased())
    }
}

import Checks
import Findings
import HNCContracts
import HNCScan
import HNCSupport
import HNMarkup

/// The config that `init` writes, fitted to what is in the project's folder.
struct StarterConfig {
    static let exampleName = "example"

    private var sections: [String] = []
    /// What it has found, for the user.
    private(set) var remarks: [String] = []

    /// - Parameter markup: The example scraper is one that worked on it.
    init(for project: ProjectSurvey, at path: String, markup: Markup) throws {
        guard !project.isEmpty else {
            sections = [Self.example(for: markup)]
            return
        }
        sections = [Self.noScraper]
        try avoidOwnFolders(beside: path)
        try addScanPaths(in: project.folder, holding: project.scraperFiles, configPath: path)
        if project.files.contains(where: { $0.hasSuffix(".swift") }) {
            addBoundaries(in: project.folder, configPath: path)
        }
    }

    var text: String {
        """
        // hncontract's config. Comments are allowed, and paths are relative to this file.
        {
          "version": 1,

        \(sections.map { $0 + ",\n\n" }.joined())\
          // `check --live` and `monitor` fetch the main lists, a busy thread and a user, unless you name routes.
          // "live": { "routes": ["news", "item?id=1"], "timeout": 30 },

          // `monitor` alerts on any change at HN; with "affected", only on one that may reach your code.
          // It also alerts once when it has been unable to look for this long.
          "monitor": { "alertOn": "change", "inconclusiveHours": 24 }
        }

        """
    }

    /// The project may have folders of these names for its own tests.
    private mutating func avoidOwnFolders(beside configPath: String) throws {
        let store = try Config([:], folder: Paths.folder(of: configPath)).store
        guard !FileKind.profile.includes(store.profilePath) else { return }
        let pages = try store.entries()
        let isOfHN = pages.contains { (try? Files.text($0.path))?.contains("hnmain") == true }
        let hasOwnPages =
            Self.isSpeltOtherwise(store.fixturesFolder)
            || (!pages.isEmpty && (!isOfHN || (try? GeneratedFiles(in: store)) == nil))
        let snapshots = store.snapshotsFolder
        let hasOwnSnapshots =
            try Self.isSpeltOtherwise(snapshots)
            || (Files.isFolder(snapshots) && !ProjectSurvey.files(in: snapshots).isEmpty)
        guard hasOwnPages || hasOwnSnapshots else { return }
        let fixtures = hasOwnPages ? "  \"fixtures\": \"HNFixtures\",\n" : ""
        sections.append(
            "  // The usual folders hold other files of yours.\n\(fixtures)  \"snapshots\": \"HNSnapshots\"")
    }

    /// A Mac would check `fixtures` and `Fixtures` out as one folder.
    private static func isSpeltOtherwise(_ folder: String) -> Bool {
        var spellings = Spellings()
        return !Files.exists(folder) && spellings.existing(folder) != nil
    }

    private mutating func addScanPaths(in folder: String, holding files: [String], configPath: String) throws {
        let paths = try SourceCheck.starterPaths(in: folder, holding: files).map { path in
            let relative = Paths.relative(Paths.join(folder, path), to: Paths.folder(of: configPath))
            return relative.isEmpty ? "." : relative
        }
        guard !paths.isEmpty else { return remarks.append("Found no HN selector, so no source code is scanned.") }
        let list = try JSON.line(listing: paths)
        sections.append("  // Where your HN selectors are.\n  \"scan\": { \"paths\": \(list) }")
        remarks.append("Found HN selectors, and will scan: \(listed(paths, first: 5))")
    }

    private mutating func addBoundaries(in folder: String, configPath: String) {
        do {
            let starter = try StarterBoundaries(root: folder, configPath: configPath)
            remarks += ["Wrote boundary rules."] + starter.remarks + [try starter.writeBaseline()].compactMap(\.self)
            sections.append(starter.section)
        } catch {
            remarks.append("Wrote no boundary rules: \(error)")
        }
    }

    private static let noScraper = """
          // `hncontract infer --write -- python3 scrape.py` adds your program here, so that it is run as it is.
          "scrapers": []
        """

    static func example(for markup: Markup) -> String {
        let thread = PageWriter(ContentGenerator.thread(comments: 1, seed: 1), in: markup).html
        let title =
            ["storylink", "titlelink"].first(where: thread.contains).map { "a.\($0)" } ?? ".titleline > a"
        let depth =
            thread.contains(" indent=") ? #"".ind", "attribute": "indent""# : #"".ind img", "attribute": "width""#
        return #"""
              // Replace this example with your own scraper. Field names are those that `hncontract parse` prints.
              // Or have your program run as it is: `hncontract infer --write -- python3 scrape.py` adds the entry.
              "scrapers": [
                {
                  "name": "\#(exampleName)",
                  "stories": {
                    "row": "tr.athing",
                    "fields": {
                      "title": { "select": "\#(title)" },
                      "url": { "select": "\#(title)", "attribute": "href", "as": "url" },
                      "score": { "select": ".score", "pattern": "(\\d+) points?" },
                      "author": { "select": "a[href^=\"user?id=\"]" }
                    }
                  },
                  "comments": {
                    "row": ".comtr",
                    "fields": {
                      "depth": { "select": \#(depth) },
                      "text": { "select": ".commtext", "as": "html" }
                    }
                  }
                }
              ]
            """#
    }
}

extension Config {
    /// The name of the starter's scraper, until the user has made it their own.
    var exampleScraperName: String? {
        guard let entry = scraperEntries.first(where: { $0["name"]?.string == StarterConfig.exampleName }) else {
            return nil
        }
        let isUnedited = Markup.current.versions.reversed().contains { markup in
            let written = try? JSON(parsing: "{\(StarterConfig.example(for: markup))}".utf8)["scrapers"]?.array?.first
            return written.map(Self.selectors) == Self.selectors(of: entry)
        }
        return isUnedited ? StarterConfig.exampleName : nil
    }

    /// The starter's scraper stands for nobody's code.
    func disowningExample(in report: Report) -> Report {
        guard let example = exampleScraperName else { return report }
        var report = report
        report.checks = report.checks.map { $0.code == .scraper(example) ? $0.about(nil) : $0 }
        return report
    }

    /// What it finds, without what its code is said to make of that.
    private static func selectors(of entry: JSON) -> JSON {
        guard let members = entry.object else { return entry }
        return .object(members.filter { $0.key != "as" }.mapValues(selectors))
    }
}

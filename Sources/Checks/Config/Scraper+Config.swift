import HNCContracts
import HNCRun
import HNCSelectors
import HNCSupport

extension Scraper {
    static let keys =
        ["name", "kinds", "routes", "skips", "subset"] + Strictness.keys + SelectorScraper.keys
        + ["command", "timeout", "enclosed", "fields", "rows"]

    /// Reads one entry of `scrapers`. A command runs in `folder`.
    init(_ settings: Settings, folder: String) throws {
        let command = try CommandProgram(settings, folder: folder)
        let name = try settings.required("name", settings.string)
        let scope = try ScraperScope(settings)
        switch (command, try SelectorScraper(settings, name: name, scope: scope)) {
        case (let command?, nil):
            try self.init(name: name, scope: scope, program: command, keys: KeyMap(settings))
        case (nil, let selectors?):
            if let key = ["fields", "rows"].first(where: settings.keys.contains) {
                throw settings.error("it is for a command; a selector's fields stand in its section", key: key)
            }
            self.init(name: name, scope: scope, selectors: selectors)
        case (nil, nil), (_?, _?):
            throw settings.error(
                "give either \"command\", or selectors in \"stories\", \"comments\" or \"user\", or \"test\"")
        }
        strictness = try Strictness(settings)
    }
}

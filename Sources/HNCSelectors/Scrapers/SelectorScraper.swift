import Findings
import HNCContracts
import HNCSupport
import HNParser

/// A scraper that is made of selectors.
struct SelectorScraper: Selectors {
    let name: String
    let scope: ScraperScope
    fileprivate let sections: [SelectorSection]
    private let impliedTbody: Bool

    fileprivate init(_ settings: Settings) throws {
        name = try settings.required("name", settings.string)
        scope = try ScraperScope(settings)
        let dialect: Dialect = try settings.choice("dialect") ?? .css
        impliedTbody = try settings.bool("impliedTbody") ?? (dialect != .parsel)
        sections = try SelectorSection.groups.compactMap { kind -> SelectorSection? in
            guard let section = try settings.section(kind.rawValue, keys: SelectorSection.keys) else { return nil }
            return try SelectorSection(kind, section, dialect: dialect)
        }
    }

    var groups: [ItemGroup] { sections.map(\.group) }

    var caveats: [String] {
        sections.flatMap { section in
            let queries = ([section.row] + section.rules.map(\.selector)).compactMap(\.self) + section.requires
            return queries.compactMap { query in
                section.dialect.caveat(about: query.description).map { text in "\(query): \(text)" }
            }
        }
    }

    func section(_ kind: ItemGroup) -> SelectorSection? {
        sections.first { section in section.group == kind }
    }

    /// The page with the tree that its library builds.
    func view(of page: ReferencePage) throws -> ReferencePage {
        if impliedTbody { return page }
        return ReferencePage(
            bytes: page.bytes, parsed: try ParsedPage(page.bytes, impliedTbody: false), truth: page.truth)
    }

    func result(on page: ReferencePage) throws -> ScraperResult? {
        let seen = try view(of: page)
        do {
            let runs = try sections.compactMap { section in try SelectorRun(section, of: self, on: seen) }
            return runs.isEmpty ? nil : try runs.map { run in try run.result() }.reduce(ScraperResult(), +)
        } catch let error where error is Pattern.TooCostly || error is CostLimit.Exceeded {
            throw InputError("scraper \"\(name)\": \(error)")
        }
    }

    func explainer(profile: MarkupProfile, fixtures: Lazy<[ReferencePage]>) -> @Sendable (Fault, inout Finding) -> Void
    {
        let verdicts = FixtureVerdicts(of: self, on: fixtures)
        return { fault, finding in
            (fault.origin as? BlamedSelector)?.explain(fault, in: &finding, profile: profile, fixtures: verdicts)
        }
    }

    func adviser(on pages: [ReferencePage]) throws -> any SelectorAdviser { try SturdierSelectors(of: self, on: pages) }
}

extension Scraper {
    package static let keys =
        ["name", "kinds", "routes", "skips", "subset", "strict", "allow"]
        + SelectorSection.groups.map(\.rawValue)
        + ["dialect", "impliedTbody", "command", "timeout", "enclosed", "fields", "rows"]

    /// Reads one entry of `scrapers`.
    /// - Parameter program: What runs, if the scraper is not made of selectors.
    package init(_ settings: Settings, program: (any Program)?) throws {
        let selectors = try SelectorScraper(settings)
        guard selectors.sections.isEmpty != (program == nil) else {
            throw settings.error("give either \"command\", or selectors in \"stories\", \"comments\" or \"user\"")
        }
        if let program {
            try self.init(name: selectors.name, scope: selectors.scope, program: program, keys: KeyMap(settings))
        } else if let key = ["fields", "rows"].first(where: settings.keys.contains) {
            throw settings.error("it is for a command; a selector's fields stand in its section", key: key)
        } else {
            self.init(name: selectors.name, scope: selectors.scope, selectors: selectors)
        }
        try readStrictness(from: settings)
    }
}

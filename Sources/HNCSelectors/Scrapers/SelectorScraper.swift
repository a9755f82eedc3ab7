import Findings
import HNCContracts
import HNCSupport
import HNParser

/// A scraper that is made of selectors.
package struct SelectorScraper: SelectorReader {
    package static let keys = SelectorSection.groups.map(\.rawValue) + ["dialect", "impliedTbody"]

    let name: String
    let scope: ScraperScope
    /// Nil unless its faults are to be explained.
    private(set) var repairEvidence: BlamedSelector.Evidence?
    private let sections: [SelectorSection]
    private let impliedTbody: Bool

    /// Nil if the entry has no section of selectors.
    package init?(_ settings: Settings, name: String, scope: ScraperScope) throws {
        self.name = name
        self.scope = scope
        let dialect: Dialect = try settings.choice("dialect") ?? .css
        impliedTbody = try settings.bool("impliedTbody") ?? (dialect != .parsel)
        sections = try SelectorSection.groups.compactMap { group in
            try settings.section(group.rawValue, keys: SelectorSection.keys).map {
                try SelectorSection(group, $0, dialect: dialect)
            }
        }
        if sections.isEmpty { return nil }
    }

    package var groups: [ItemGroup] { sections.map(\.group) }

    package var caveats: [String] {
        sections.flatMap { section in
            let queries = ([section.row] + section.rules.map(\.selector)).compactMap(\.self) + section.requires
            return queries.compactMap { query in
                section.dialect.caveat(about: query.description).map { "\(query): \($0)" }
            }
        }
    }

    func section(_ kind: ItemGroup) -> SelectorSection? {
        sections.first { $0.group == kind }
    }

    /// The page with the tree that its library builds.
    func view(of page: ReferencePage) throws -> ReferencePage {
        if impliedTbody { return page }
        let parsed = try ParsedPage(page.bytes, impliedTbody: false, reading: page.parsed.reading)
        return ReferencePage(bytes: page.bytes, parsed: parsed, truth: page.truth)
    }

    package func read(_ page: ReferencePage) throws -> ScraperOutput? {
        let seen = try view(of: page)
        do {
            let readings = try sections.compactMap { try SelectorRun($0, of: self, on: seen)?.reading() }
            return readings.isEmpty ? nil : ScraperOutput(readings)
        } catch let error where error is Pattern.TooCostly || error is CostLimit.Exceeded {
            throw InputError("scraper \"\(name)\": \(error)")
        }
    }

    package func suggestingRepairs(profile: MarkupProfile, fixtures: Lazy<[ReferencePage]>) -> Self {
        var scraper = self
        scraper.repairEvidence = BlamedSelector.Evidence(
            profile: profile, fixtures: FixtureVerdicts(of: self, on: fixtures))
        return scraper
    }

    package func adviser(on pages: [ReferencePage]) throws -> any SelectorAdviser {
        try SturdierSelectors(of: self, on: pages)
    }
}

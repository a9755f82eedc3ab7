// No model type is handed on, since apps have a `User` and a `Comment` of their own.
@_exported import Findings
import HNCDrift
import HNCPageChecks
import HNCRehearsal

@_exported import struct HNCPageChecks.CheckerError
@_exported import struct HNCScrapers.ClosureScraper

/// These need no config and no fixtures. Each throws a `CheckerError` if the scraper names a field or a route that does
/// not exist, or reads none of the pages.
extension ClosureScraper {
    /// Holds the scraper to sample pages.
    public func check(_ pages: [SamplePage]) throws -> Report {
        try CheckerError.wrapping { try report(on: pages.map(\.source)) }
    }

    /// Holds the scraper to saved pages, or to folders of them.
    public func check(paths: [String]) throws -> Report {
        try CheckerError.wrapping { try report(on: PageSource.all(at: paths)) }
    }

    /// Tries the scraper against the changes that HN could make to sample pages. A silent misreading fails the report.
    public func rehearse(on pages: [SamplePage]) throws -> Report {
        try CheckerError.wrapping {
            try Rehearsal(scrapers: [scraper.get()], namedPages: pages.map { page in try page.forRehearsal() }).report()
        }
    }

    private func report(on pages: [PageSource]) throws -> Report {
        try PageChecker([.scrapers], scrapers: [scraper.get()], profile: .builtIn()).report(on: pages)
            .requiringEveryScraper()
    }
}

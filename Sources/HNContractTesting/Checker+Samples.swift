@_exported import Checks
import HNCContracts
@_exported import HNModel
@_exported import HNScraperTesting

extension Checker {
    /// Holds the scrapers to sample pages. It needs no config and no fixtures.
    /// - Throws: `CheckerError` if there is no scraper, or none reads any of the pages.
    public func check(_ pages: [SamplePage]) throws -> Report {
        try CheckerError.wrappingReport {
            try PagePipeline(pageChecker(only: [.scrapers], baseline: [])).report(onSamples: pages)
        }
    }

    /// Tries the scrapers against the changes that HN could make to sample pages.
    /// - Throws: `CheckerError` if a scraper reads none of the pages.
    public func rehearse(on pages: [SamplePage]) throws -> Report {
        try CheckerError.wrappingReport {
            try Rehearsal(scrapers: config.scrapers, pages: pages.map { try $0.sourcePage() }).report()
        }
    }
}

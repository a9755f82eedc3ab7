import Findings
import HNCBytes
import HNCContracts
import HNCSupport
import HNParser

/// Judges the config's scrapers that fetch for themselves, as `hncontract run` does, on the pages of a check.
package final class DeclaredRuns: CodeCheck {
    private let scrapers: [RunScraper]
    private let needsPages: Bool
    private let log: Log
    private let fixtures = Locked<[SourcePage]>([])
    private let served = Locked<[Route: SourcePage]>([:])

    /// - Parameter needsPages: If true, nothing is run unless some page can be served.
    package init(_ scrapers: [RunScraper], needsPages: Bool, log: Log) {
        self.scrapers = scrapers
        self.needsPages = needsPages
        self.log = log
    }

    /// A fixture is not served: it tells only which markup the invented pages must have.
    package func observe(_ page: SourcePage) {
        guard page.origin != .fixture else { return fixtures.withLock { $0.append(page) } }
        // A program would be held to values that we have misread.
        guard let route = page.servedRoute, page.doubts.misreadFields.isEmpty else { return }
        served.withLock { served in
            // Of an archive, only the last page of each route.
            if served[route]?.file ?? "" <= page.file { served[route] = page }
        }
    }

    package func add(to report: inout Report) throws {
        let pages = served.withLock { Array($0.values) }.sorted { $0.file < $1.file }
        guard !needsPages || !pages.isEmpty else { return }
        for var scraper in scrapers {
            scraper.options =
                pages.contains { $0.origin == .live } ? ["--live"] : pages.flatMap { ["--page", $0.file] }
            var run = RunCheck(of: scraper)
            run.realPages = pages
            run.acceptedPages = fixtures.withLock(\.self)
            run.mayIgnoreRealPages = true
            run.log = log
            let own = try run.report()
            report.checks += own.checks.map { $0.about(.scraper(scraper.label)) }
            report.pictures += own.pictures
            report.summary += (report.summary.isEmpty ? "" : " ") + own.summary
        }
    }
}

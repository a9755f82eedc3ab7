import Findings
import HNCContracts
import HNCRun

/// The scrapers of the config that fetch for themselves.
extension Checker {
    package func runScrapers(only: Set<CheckKind>) -> [RunScraper] {
        only.isEmpty || only.contains(.scrapers) ? config.runScrapers : []
    }

    /// True if nothing but such scrapers was asked for.
    func hasOnlyRuns(_ only: Set<CheckKind>) -> Bool {
        only == [.scrapers] && config.scrapers.isEmpty && !config.runScrapers.isEmpty
    }

    /// Judges them as `hncontract run` does. The real pages are each of another route.
    package func addRuns(to report: inout Report, only: Set<CheckKind>, on pages: [RealPage] = []) throws {
        for var scraper in runScrapers(only: only) {
            scraper.options =
                pages.contains(where: \.isLive) ? ["--live"] : pages.flatMap { page in ["--page", page.name] }
            var check = RunCheck(of: scraper)
            check.realPages = pages.sorted { left, right in left.name < right.name }
            check.acceptedPages = pages.isEmpty ? config.acceptedPages : []
            (check.mayIgnoreRealPages, check.progress) = (true, progress)
            let own = try check.report()
            report.checks += own.checks.map { check in
                var named = check
                named.scraper = scraper.label
                return named
            }
            report.pictures += own.pictures
            report.summary += (report.summary.isEmpty ? "" : " ") + own.summary
        }
    }
}

extension Config {
    /// The fixtures that stand for today. One that cannot be read is reported by its own check.
    var currentFixtures: [Fixture] {
        ((try? store.entries()) ?? []).compactMap { entry in try? store.fixture(entry) }.filter(\.isCurrent)
    }

    package var acceptedPages: [RealPage] {
        currentFixtures.compactMap { fixture in RealPage(fixture.bytes, named: fixture.path) }
    }
}

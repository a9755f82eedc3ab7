import Findings
import HNCSupport
import HNParser

/// A check of the user's code that needs all the pages first, as `scan` and `run` do.
package protocol CodeCheck: Sendable {
    /// Is shown each page that stands for HN as it is now. Several threads may call it.
    func observe(_ page: SourcePage) throws

    func add(to report: inout Report) throws
}

/// The way from pages to a report: check each page, name the scrapers that compared nothing, and check the user's code.
package struct PagePipeline: Sendable {
    /// What each scraper must have been compared on. If it was not, the report is inconclusive.
    package enum Demand: Sendable {
        /// For a few saved pages, which need not be a scraper's.
        case nothing
        case somePage
        /// Each of these that it declares.
        case groups([ItemGroup])
    }

    package let checker: PageChecker
    /// They are started once for all pages, and so are none of the `checker`'s scrapers until then.
    package let tests: (any TestedScrapers)?
    private let codeChecks: [any CodeCheck]

    package init(_ checker: PageChecker, tests: (any TestedScrapers)? = nil, codeChecks: [any CodeCheck] = []) {
        self.checker = checker
        self.tests = checker.kinds.contains(.scrapers) ? tests : nil
        self.codeChecks = codeChecks
    }

    /// The same pipeline, once its tests have declared these scrapers.
    package func withTests(startedAs scrapers: [Scraper]) -> PagePipeline {
        PagePipeline(checker.adding(scrapers), codeChecks: codeChecks)
    }

    /// The whole way, for pages that are each read when their turn comes.
    package func report<Source: Sendable>(
        on sources: [Source], demanding demand: Demand, reading read: @Sendable (Source) throws -> SourcePage
    ) throws -> Report {
        if let tests {
            let pages = try Parallel.map(sources, read)
            return try withTests(startedAs: tests.scrapers(reading: pages)).report(on: pages, demanding: demand) { $0 }
        }
        let checks = try Parallel.map(sources) { source in
            let page = try read(source)
            try observe(page)
            return try checker.checks(of: page)
        }
        return try report(of: Array(checks.joined()), on: counted(sources.count, "page"), demanding: demand)
    }

    /// Lets a page count for the checks of the user's code.
    package func observe(_ page: SourcePage) throws {
        for check in codeChecks { try check.observe(page) }
    }

    /// The steps that follow the checks of the pages.
    package func report(of checks: [Check], on pages: String, demanding demand: Demand) throws -> Report {
        var report = try Report(checks, on: pages)
        report.notices += checker.reading.notices
        for gap in checker.gaps(in: checks) { add(gap, to: &report, demanding: demand) }
        for check in codeChecks { try check.add(to: &report) }
        return report
    }

    private func add(_ gap: ScraperContract.Gap, to report: inout Report, demanding demand: Demand) {
        let unguarded = Check.inconclusive("scrapers", rule: gap.notice.id, file: nil, gap.notice.message).ofUsersCode
        switch (demand, gap.group) {
        case (.nothing, nil): report.notices.append(gap.notice)
        case (_, nil): report.checks.append(unguarded)
        case (.groups(let due), let group?) where due.contains(group): report.checks.append(unguarded)
        case (.groups, _?): report.notices.append(gap.notice)
        case (.nothing, _?), (.somePage, _?): break
        }
    }
}

extension Report {
    /// With no check at all there is no verdict to give.
    package init(_ checks: [Check], on what: String) throws {
        guard !checks.isEmpty else { throw InputError("nothing to check: no chosen check applies to \(what)") }
        self.init(checks, summary: "Checked \(what).")
    }
}

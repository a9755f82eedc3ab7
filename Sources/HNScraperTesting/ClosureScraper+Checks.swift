// No model type is handed on, since apps have a `User` and a `Comment` of their own.
@_exported import Findings
import HNCContracts
import HNCSupport

@_exported import struct HNCContracts.CheckerError
@_exported import struct HNCContracts.ClosureScraper

/// These need no config and no fixtures. Each throws a `CheckerError` if the scraper names a field or a route that does
/// not exist, or reads none of the pages.
extension ClosureScraper {
    /// Holds the scraper to sample pages. A strict one also meets ``SamplePage/errors``.
    public func check(_ pages: [SamplePage]) throws -> Report {
        try CheckerError.wrappingReport { try pipeline().report(onSamples: pages) }
    }

    /// Holds the scraper to saved pages, or to folders of them.
    public func check(paths: [String]) throws -> Report {
        try CheckerError.wrappingReport {
            try pipeline().report(on: FolderWalk.pages(at: paths), demanding: .somePage) {
                try SourcePage(contentsOf: $0, reading: .none)
            }
        }
    }

    /// Tries the scraper against the changes that HN could make to sample pages. A silent misreading fails the report.
    public func rehearse(on pages: [SamplePage]) throws -> Report {
        try CheckerError.wrappingReport {
            try Rehearsal(scrapers: [scraper.get()], pages: pages.map { try $0.sourcePage() }).report()
        }
    }

    /// Compares all that the scraper returns for each page with what it returned when that was stored.
    /// - Parameters:
    ///   - pages: Those that it does not read are passed over.
    ///   - folder: Where the snapshots are. Commit it.
    ///   - update: If true, what differs or is missing is stored first. That is refused if the variable `CI` is set.
    /// - Returns: The report. A missing snapshot fails it.
    /// - Throws: `CheckerError`.
    public func checkSnapshots(of pages: [SamplePage], in folder: String, update: Bool = false) throws -> Report {
        try CheckerError.wrappingReport {
            let sourcePages = try pages.map { try $0.sourcePage() }
            let snapshots = try OutputSnapshots(of: scraper.get(), in: folder)
            if update {
                try OutputSnapshots.refuseInCI()
                try PendingChanges(among: snapshots?.files(for: sourcePages).files ?? []).accept()
            }
            let advice = "if the new output is right, run once with update: true"
            let checks = try sourcePages.compactMap { try snapshots?.check($0, advising: advice) }
            return try Report(checks, on: "these pages")
        }
    }

    private func pipeline() throws -> PagePipeline {
        try PagePipeline(PageChecker([.scrapers], scrapers: [scraper.get()], profile: .builtIn()))
    }
}

extension PagePipeline {
    /// The error pages are always added, and count for no page that a scraper reads.
    package func report(onSamples pages: [SamplePage]) throws -> Report {
        var report = try report(on: pages.filter { $0.error == nil }, demanding: .somePage) { try $0.sourcePage() }
        report.checks += try SamplePage.errors.flatMap { try checker.checks(of: $0.sourcePage()) }
        return report
    }
}

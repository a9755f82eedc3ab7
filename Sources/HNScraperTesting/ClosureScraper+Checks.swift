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

    /// Holds the scraper to saved pages, or to folders of them. They are read as the config above `file` says, if there
    /// is one.
    public func check(paths: [String], file: String = #filePath) throws -> Report {
        try CheckerError.wrappingReport {
            let read = try Self.readerOfSavedPages(above: file)
            return try pipeline().report(on: FolderWalk.pages(at: paths), demanding: .somePage, reading: read)
        }
    }

    /// Tries the scraper against the changes that HN could make to sample pages. A silent misreading fails the report.
    public func rehearse(on pages: [SamplePage]) throws -> Report {
        try CheckerError.wrappingReport {
            try Rehearsal(scrapers: [scraper()], pages: pages.map { try $0.sourcePage() }).report()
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
            try snapshotReport(on: pages.map { try $0.sourcePage() }, in: folder, update: update)
        }
    }

    /// As ``checkSnapshots(of:in:update:)``, for saved pages or folders of them. A snapshot has its page's file name.
    public func checkSnapshots(paths: [String], in folder: String, update: Bool = false, file: String = #filePath)
        throws
        -> Report
    {
        try CheckerError.wrappingReport {
            let pages = try FolderWalk.pages(at: paths).map(Self.readerOfSavedPages(above: file))
            var filesByName: [String: String] = [:]
            for page in pages {
                if let twin = filesByName.updateValue(page.file, forKey: Spellings.folded(page.name)), twin != page.file
                {
                    throw InputError(file: page.file, "its snapshot would also be that of \(twin); rename one")
                }
                guard try page.reference().kind.hasRows else {
                    throw InputError(file: page.file, "it is no whole page")
                }
            }
            return try snapshotReport(on: pages, in: folder, update: update)
        }
    }

    private func snapshotReport(on pages: [SourcePage], in folder: String, update: Bool) throws -> Report {
        let snapshots = try OutputSnapshots(of: scraper(), in: folder)
        if update { try snapshots?.update(for: pages) }
        let advice = "if the new output is right, run once with update: true"
        return try Report(pages.compactMap { try snapshots?.check($0, advising: advice) }, on: "these pages")
    }

    private static func readerOfSavedPages(above file: String) throws -> @Sendable (String) throws -> SourcePage {
        guard let store = try TestProject(above: file)?.store else {
            return { try SourcePage(contentsOf: $0, reading: .none) }
        }
        return { try store.savedPage(at: $0) }
    }

    private func pipeline() throws -> PagePipeline {
        try PagePipeline(PageChecker([.scrapers], scrapers: [scraper()], profile: .builtIn()))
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

import Findings
import HNCSupport

/// A page that is read when its turn comes.
package struct PageSource: Sendable {
    package let name: String
    package let file: String
    package let read: @Sendable () throws -> [UInt8]

    package init(name: String, file: String, read: @escaping @Sendable () throws -> [UInt8]) {
        (self.name, self.file, self.read) = (name, file, read)
    }

    /// Saved pages, and those in folders.
    package static func all(at paths: [String]) throws -> [PageSource] {
        try FolderWalk.pages(at: paths).map { file in
            PageSource(name: Paths.stem(of: file), file: file) { try Files.read(file, of: "page") }
        }
    }
}

extension PageChecker {
    /// With a `request`, each page is also held to what a live check asked for. `observe` is shown each page.
    package func report(
        on pages: [PageSource], answering request: PageRequest? = nil,
        observe: @Sendable (_ bytes: [UInt8], _ file: String) throws -> Void = { _, _ in }
    ) throws -> Report {
        let checks = try Parallel.map(pages) { page in
            let bytes = try page.read()
            try observe(bytes, page.file)
            return try self.checks(of: bytes, named: page.name, file: page.file, answering: request)
        }
        var report = try Report(Array(checks.joined()), on: counted(pages.count, "page"))
        // A few pages need not have every list.
        report.notices = idleScrapers(in: report.checks).filter { gap in gap.list == nil }.map(\.notice)
        return report
    }
}

extension Report {
    /// With no check at all there is no verdict to give.
    package init(_ checks: [Check], on what: String) throws {
        guard !checks.isEmpty else { throw InputError("nothing to check: no chosen check applies to \(what)") }
        self.init(checks, summary: "Checked \(what).")
    }

    package func requiringEveryScraper() -> Report {
        var report = self
        report.checks += notices.map(Check.unguarded)
        report.notices = []
        return report
    }
}

extension Check {
    /// Where some pages are all that there is, a scraper that reads none of them is not guarded at all.
    package static func unguarded(_ idle: Finding) -> Check {
        .inconclusive("scrapers", rule: idle.id, file: nil, idle.message)
    }
}

import HNCSupport
import HNModel
import HNParser

/// One page of an archive, with its hooks and what the scrapers made of it. This is the costly part of a timeline, and needs no other page.
package enum ArchivedPage: Sendable {
    case page(PageHooks, scraped: [ScraperFollower.Outcome], day: String?)
    case errorPage
    /// Not HN, or HN in a markup in which we find no rows.
    case unknown(reason: String)
    case refused(reason: String)

    private static let dayInName = try? Pattern(
        #"(?<!\d)(20\d\d[-_.]?(?:0[1-9]|1[0-2])[-_.]?(?:[0-2]\d|3[01]))(?=\D|\d{4}(?:\d\d)?(?!\d)|$)"#)

    /// - Throws: If a scraper cannot be tried at all. A page that cannot be read is a case of its own.
    package init(contentsOf file: String, scrapers: [Scraper] = [], reading: ProjectReading = .none) throws {
        let page: SourcePage
        do {
            page = try SourcePage(contentsOf: file, reading: reading)
        } catch {
            self = .refused(reason: "\((error as? SourcePage.Unreadable)?.cause ?? error)")
            return
        }
        guard let parsed = page.parsed else {
            self = .unknown(reason: ParseError.unknownPage.description)
            return
        }
        if parsed.page.kind == .error {
            self = .errorPage
        } else if parsed.rows.isEmpty, let problem = parsed.page.problems.first {
            self = .unknown(reason: "no row can be read: \(problem.message)")
        } else {
            let scraped = try ScraperFollower.outcomes(of: scrapers, on: page)
            self = .page(PageHooks(parsed), scraped: scraped, day: Self.day(of: parsed.page, named: file))
        }
    }

    /// From the file's name, or else from the page's newest item.
    private static func day(of page: Page, named file: String) -> String? {
        guard let digits = try? dayInName?.capture(in: Paths.stem(of: file))?.filter(\.isNumber) else {
            return (page.allStories.compactMap(\.time) + page.allComments.compactMap(\.time)).max().map(CivilTime.day)
        }
        return "\(digits.prefix(4))-\(digits.dropFirst(4).prefix(2))-\(digits.suffix(2))"
    }
}

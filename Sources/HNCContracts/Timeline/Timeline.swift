import Findings
import HNCSupport

/// Follows an archive page by page, and reports each change at its first page.
package struct Timeline: Sendable {
    /// Unknown pages in a row.
    private struct UnknownRun {
        let file: String
        let position: Int
        let reason: String
        var length = 0
    }

    /// An archive holds the odd proxy page. This many unknown pages in a row are a redesign.
    private static let redesignRun = 3
    private static let tickCount = 5
    /// As a share of the axis, so that two labels do not overlap.
    private static let leastTickGap = 0.15

    /// How many pages have been added.
    package private(set) var position = 0
    private let pageCount: Int
    private let scrapers: [Scraper]
    private var markup = MarkupFollower()
    private var scraping = ScraperFollower()
    private var ticks: [Tick] = []
    private var lastTick: Tick?
    private var findings: [Finding] = []
    private var events: [DatedEvent] = []
    private var unknownRun: UnknownRun?
    private var readCount = 0
    private var errorPageCount = 0
    private var unreadableCount = 0
    private var firstUnreadable: Finding?

    package init(pageCount: Int, scrapers: [Scraper] = []) {
        self.pageCount = pageCount
        self.scrapers = scrapers
    }

    package mutating func add(_ page: ArchivedPage, file: String) {
        switch page {
        case .errorPage:
            errorPageCount += 1
        case .refused(let reason):
            skip(file, because: reason)
        case .unknown(let reason):
            skip(file, because: reason)
            extendUnknownRun(with: file, reason: reason)
        case .page(let hooks, let scraped, let day):
            readCount += 1
            unknownRun = nil
            var news = markup.follow(hooks, file: file, position: position)
            for outcome in scraped { news += scraping.follow(outcome, file: file) }
            for finding in news { record(finding, at: position, day: day) }
            if let day { note(day) }
        }
        position += 1
    }

    package var report: Report {
        var skipped = firstUnreadable
        if unreadableCount > 1 { skipped?.message += " (and \(counted(unreadableCount - 1, "other page")))" }
        let check = Check("timeline", findings + [skipped].compactMap(\.self), isInconclusive: readCount == 0)
        let summary =
            "Read \(readCount) of \(counted(pageCount, "page")); "
            + "skipped \(counted(errorPageCount, "error page")) and \(unreadableCount) unreadable."
        var report = Report([check], summary: summary)
        report.events = events
        report.ticks = ticks.filter { $0 != lastTick } + [lastTick].compactMap(\.self)
        report.notices = scrapers.filter { !scraping.hasRun($0) }.map(\.idleNotice)
        return report
    }

    private mutating func skip(_ file: String, because reason: String) {
        unreadableCount += 1
        firstUnreadable =
            firstUnreadable ?? Finding(.page.member("skipped"), .warning, file: file, "skipped: \(reason)")
    }

    private mutating func extendUnknownRun(with file: String, reason: String) {
        var run = unknownRun ?? UnknownRun(file: file, position: position, reason: reason)
        run.length += 1
        unknownRun = run
        guard run.length == Self.redesignRun, readCount > 0 else { return }
        record(Finding(.pageUnknown, .error, file: run.file, "from this page on, \(run.reason)"), at: run.position)
    }

    /// Keeps the first day in each part of the axis, and the last of all.
    private mutating func note(_ day: String) {
        let tick = Tick(day, position: share(at: position))
        let part = Int(tick.position * Double(Self.tickCount - 1))
        let gap = tick.position - (ticks.last?.position ?? -1)
        if part >= ticks.count, part < Self.tickCount - 1, gap > Self.leastTickGap {
            ticks.append(tick)
        }
        lastTick = tick
    }

    private func share(at position: Int) -> Double { Double(position) / Double(max(pageCount - 1, 1)) }

    private mutating func record(_ finding: Finding, at position: Int, day: String? = nil) {
        var finding = finding
        // A change that returns after it was undone is a second event.
        finding.cause = nil
        findings.append(finding)
        let label = Paths.stem(of: finding.file ?? "")
        events.append(
            DatedEvent(
                label: label, position: share(at: position), severity: finding.severity, text: finding.message,
                date: day))
    }
}

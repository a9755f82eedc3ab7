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

    /// How many pages have been added.
    package private(set) var position = 0
    private let pageCount: Int
    private var markup = MarkupFollower()
    private var findings: [Finding] = []
    private var events: [DatedEvent] = []
    private var unknownRun: UnknownRun?
    private var readCount = 0
    private var errorPageCount = 0
    private var unreadableCount = 0
    private var firstUnreadable: Finding?

    package init(pageCount: Int) { self.pageCount = pageCount }

    package mutating func add(_ page: ArchivedPage, file: String) {
        switch page {
        case .errorPage:
            errorPageCount += 1
        case .refused(let reason):
            skip(file, because: reason)
        case .unknown(let reason):
            skip(file, because: reason)
            extendUnknownRun(with: file, reason: reason)
        case .page(let hooks):
            readCount += 1
            unknownRun = nil
            for finding in markup.follow(hooks, file: file, position: position) { record(finding, at: position) }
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
        return report
    }

    private mutating func skip(_ file: String, because reason: String) {
        unreadableCount += 1
        firstUnreadable = firstUnreadable ?? Finding("page.skipped", .warning, file: file, "skipped: \(reason)")
    }

    private mutating func extendUnknownRun(with file: String, reason: String) {
        var run = unknownRun ?? UnknownRun(file: file, position: position, reason: reason)
        run.length += 1
        unknownRun = run
        guard run.length == Self.redesignRun, readCount > 0 else { return }
        record(Finding("page.unknown", .error, file: run.file, "from this page on, \(run.reason)"), at: run.position)
    }

    private mutating func record(_ finding: Finding, at position: Int) {
        var finding = finding
        // A change that returns after it was undone is a second event.
        finding.cause = nil
        findings.append(finding)
        let share = Double(position) / Double(max(pageCount - 1, 1))
        let label = Files.stem(of: finding.file ?? "")
        events.append(DatedEvent(label: label, position: share, severity: finding.severity, text: finding.message))
    }
}

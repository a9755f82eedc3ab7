import Findings
import Testing

@testable import HNCContracts
@testable import TestHelpers

struct ArchiveDayTests {
    private func day(ofFile name: String) throws -> String? {
        let sandbox = try Sandbox([name: sample("user")])
        let page = try withExtendedLifetime(sandbox) { try ArchivedPage(contentsOf: sandbox[name]) }
        guard case .page(_, _, let day) = page else { return "unread" }
        return day
    }

    @Test(arguments: ["2024-05-01.html", "news_2024_05_01.html", "20240501.html", "20240501235959.html"])
    func aPagesDayIsReadFromItsName(name: String) throws { #expect(try day(ofFile: name) == "2024-05-01") }

    @Test(arguments: ["item-120240501.html", "202405011.html", "2024-13-01.html", "2024-05-01/user.html"])
    func otherDigitsAreNoDay(name: String) throws { #expect(try day(ofFile: name) == nil) }

    @Test func anArchiveWithNoReadablePageIsInconclusiveAndNoRedesign() {
        var timeline = Timeline(pageCount: 4)
        timeline.add(.errorPage, file: "0.html")
        for number in 1...3 { timeline.add(.unknown(reason: "not HN"), file: "\(number).html") }
        let report = timeline.report
        #expect(report.checks.map(\.verdict) == [.inconclusive])
        #expect(report.findings.map(\.message) == ["skipped: not HN (and 2 other pages)"])
        #expect(report.summary == "Read 0 of 4 pages; skipped 1 error page and 3 unreadable.")
    }
}

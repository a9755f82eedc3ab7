import Findings
import HNCReporting
import HNCSupport
import Testing

/// What a person reads.
struct ReportLayoutTests {
    private func report(_ findings: Finding...) -> Report { Report([Check("drift", findings)], summary: "Checked.") }

    private func blocks(_ report: Report) throws -> [String] {
        try Format.text.render(report).split(separator: "\n\n").dropLast().map(String.init)
    }

    private func cells(of gauge: Gauge) throws -> [String] {
        var report = report()
        report.measurements = [gauge]
        let row = try #require(Format.markdown.render(report).lines.last)
        return row.split(separator: "|").dropFirst().map { cell in String(cell).trimmed }
    }

    @Test func errorsComeFirstExceptOnATimeline() throws {
        var report = report(Finding(.drift, .note, "a"), Finding(.drift, .warning, "b"), Finding(.drift, .error, "c"))
        #expect(try blocks(report) == ["✗ c", "! b", "· a"])
        report.events = [DatedEvent(label: "2024", position: 0, severity: .note, text: "a")]
        #expect(try blocks(report) == ["· a", "! b", "✗ c"])
    }

    @Test func theTallyPutsTheWorstFirst() {
        let checks =
            [Check("a"), Check("b"), Check("c", isInconclusive: true)] + report(.init(.drift, .error, "")).checks
        #expect(Report(checks, summary: "").tally == "1 failed, 1 inconclusive, 2 passed")
        #expect(Report([], summary: "").tally == "nothing checked")
    }

    @Test func quietRowsAreOnlyInJSON() throws {
        var report = report()
        report.table = Table(columns: ["page", "state"], rows: [["newcomments", "fine"], ["front", "broken"]])
        report.table?.quietRows = [0]
        #expect(try blocks(report) == ["page   state\nfront  broken"])
        report.table?.quietRows = [0, 1]
        #expect(try blocks(report) == [])
        #expect(try Format.json.render(report).contains("newcomments"))
    }

    @Test func anExceededBudgetHasAFullBarAndNegativeHeadroom() throws {
        let gauge = Gauge("parse", value: 30, unit: "ms", limit: 20)
        #expect(try cells(of: gauge) == ["≤ 20 ms", "30 ms", "–", "██████████ -50%"])
    }

    @Test func aMinimumHasHeadroomAboveItsLimit() throws {
        let gauge = Gauge("coverage", value: 90, unit: "%", limit: 75, isMinimum: true)
        #expect(try cells(of: gauge) == ["≥ 75%", "90%", "–", "█████████░ 20%"])
    }

    @Test func aTinyValueKeepsTwoDigitsAndShowsItsChange() throws {
        var gauge = Gauge("tree", value: 0.0012, unit: "ms", limit: nil)
        gauge.previous = 0.001
        #expect(try cells(of: gauge) == ["–", "0.0012 ms", "–", "–", "+20%"])
    }

    @Test func aFittedReportEndsBetweenTwoFindings() {
        let finding = Finding(.drift, .error, "gone", diff: String(repeating: "-old line\n", count: 50))
        let whole = MarkdownReport.render(report(finding, finding), limit: 10_000)
        let fitted = MarkdownReport.fitted(whole, to: whole.utf8.count - 1)
        #expect(fitted.hasSuffix("-old line\n```\n\nThe rest did not fit here.\n"))
        #expect(fitted.lines.count { line in line == "-old line" } == 50)
        #expect(MarkdownReport.fitted(whole, to: whole.utf8.count) == whole)
    }
}

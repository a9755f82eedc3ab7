import Findings
import HNCReporting
import HNCSupport
import Testing

struct TextReportTests {
    static let sentence = String(repeating: "Some words of a long sentence. ", count: 5).trimmed

    func lines(of report: Report, width: Int? = 80, isVerbose: Bool = false) throws -> [String] {
        var style = TextStyle()
        style.wrapping = Wrapping(width: width)
        style.isVerbose = isVerbose
        return try Format.text.render(report, style: style).lines
    }

    func check(_ name: String, _ findings: [Finding] = [], comparing rows: Int) -> Check {
        var check = Check(name, findings)
        check.comparisons = [Comparison(name, counts: [Comparison.Count("title", rows: rows)])]
        return check
    }

    func overview(with findings: [Finding]) -> Report {
        var report = Report(
            [check("scraper", findings, comparing: 9).ofUsersCode, check("drift", comparing: 7)], summary: "Ran all.")
        let parts = ["scan", "check", "boundaries", "budgets"].map { [$0, "passed", Self.sentence] }
        report.table = Table(columns: ["part", "verdict", "what was checked"], rows: parts)
        report.measurements = (1...5).map { Gauge("parse \($0)", value: 0.6, unit: "×", limit: 1.3, spread: 0.04) }
        report.isOverview = true
        return report
    }

    @Test func whatFailedComesFirstAndTheUsersCodeIsCountedApart() throws {
        let findings = [Finding(.scraper, .note, "a note"), Finding(.scraperField, .error, "it is wrong")]
        let checks = [check("drift", comparing: 700), check("scraper app", findings, comparing: 30).ofUsersCode]
        #expect(
            try lines(of: Report(checks, summary: "Checked 1 page.")) == [
                "✗ it is wrong", "", "· a note", "", "Checked 1 page.",
                "Compared 30 values of your code and 700 of the pages (--verbose lists them).",
                "Your code: 1 failed. hncontract's own checks: 1 passed.",
            ])
    }

    @Test func theTablesOfWhatWasComparedNeedVerbose() throws {
        let report = Report([check("drift", comparing: 700)], summary: "Checked.")
        #expect(try !lines(of: report).contains("drift     title 700"))
        #expect(try lines(of: report, isVerbose: true).contains("drift     title 700"))
    }

    @Test(arguments: [50, 80]) func onlyALineInTheCompilersFormatIsWiderThanTheTerminal(width: Int) throws {
        let placed = Finding(.scanDead, .error, file: "a.swift", line: 1, column: 2, Self.sentence)
        let details = [Finding.Detail("why", Self.sentence), Finding.Detail("try", "hncontract " + Self.sentence)]
        var report = overview(with: [
            placed, Finding(.golden, .error, Self.sentence, details: details, diff: "+" + Self.sentence),
        ])
        report.measurements = []
        report.steps = ["# " + Self.sentence, "git add " + Self.sentence]
        for isVerbose in [false, true] {
            let wide = try lines(of: report, width: width, isVerbose: isVerbose).filter { $0.count > width }
            #expect(wide == ["a.swift:1:2: error: \(Self.sentence) [scan.dead]"])
        }
    }

    @Test(arguments: [0, 1, 2, 40], [80, nil])
    func aPassingOverviewTakesTwelveLinesAtMost(warningCount: Int, width: Int?) throws {
        let warning = Finding(
            .scraperLossy, .warning, Self.sentence, details: [Finding.Detail("example", Self.sentence)])
        let shown = try lines(of: overview(with: Array(repeating: warning, count: warningCount)), width: width)
        #expect(shown.count <= 12)
        #expect(shown.contains { $0.starts(like: "budgets +passed") })
        let hidden = warningCount - shown.count { $0.hasPrefix("! ") }
        #expect(hidden == 0 || shown.contains("--verbose shows \(counted(hidden, "more warning"))."))
        #expect(warningCount == 0 || shown[0].hasPrefix("! "))
    }

    @Test func anOverviewOnlyCountsTheNotesThatAskForNothing() throws {
        let notes = [
            Finding(.rulesAmbiguous, .note, "ambiguous"), Finding(.readingUnjudged, .note, "age is not judged"),
            Finding(.snapshot, .note, "no snapshots yet", details: [Finding.Detail("next", "store them")]),
        ]
        let shown = try lines(of: overview(with: notes))
        #expect(shown.filter { $0.hasPrefix("· ") } == ["· age is not judged", "· no snapshots yet"])
        #expect(shown.contains("--verbose shows 1 more note."))
        #expect(try lines(of: overview(with: notes), isVerbose: true).contains("· ambiguous"))
    }

    @Test func noWarningTakesThePlaceOfAChangedSnapshot() throws {
        let warnings = Array(repeating: Finding(.scanDead, .warning, Self.sentence), count: 9)
        #expect(
            try lines(of: overview(with: warnings + [Finding(.snapshotChanged, .note, "updated")]))[0] == "· updated")
    }

    @Test func aFailingOverviewCutsNoError() throws {
        let shown = try lines(of: overview(with: (1...30).map { Finding(.golden, .error, "error \($0)") }))
        #expect(shown.count { $0.hasPrefix("✗ ") } == 30)
    }
}

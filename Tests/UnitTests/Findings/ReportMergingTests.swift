import Findings
import Testing

struct ReportMergingTests {
    private func lost(in file: String, _ severity: Finding.Severity = .error, cause: String? = "a.hnuser") -> Finding {
        Finding(.driftLost, severity, file: file, "it is gone", cause: cause)
    }

    private func report(_ findings: Finding...) -> Report {
        Report(findings.map { finding in Check("drift", [finding]) }, summary: "Checked.")
    }

    @Test func aRunThatCheckedNothingDoesNotPass() {
        #expect(report().verdict == .inconclusive)
    }

    @Test func anErrorFailsACheckThatCouldNotBeFinished() {
        #expect(Check("drift", [lost(in: "a")], isInconclusive: true).verdict == .failed)
    }

    @Test func softeningErrorsPassesAFailedCheckAndNoInconclusiveOne() {
        let softened = Check("drift", [lost(in: "a"), lost(in: "b", .note)]).withErrorsAsWarnings
        #expect(softened.verdict == .passed)
        #expect(softened.findings.map(\.severity) == [.warning, .note])
        #expect(Check("fetch", isInconclusive: true).withErrorsAsWarnings.verdict == .inconclusive)
    }

    @Test func oneCauseIsReportedOnceWithItsOtherFiles() {
        let findings = report(lost(in: "a"), lost(in: "a"), lost(in: "b"), lost(in: "c")).findings
        #expect(findings.map(\.file) == ["a"])
        #expect(findings.map(\.alsoIn) == [["b", "c"]])
    }

    @Test func aWarningDoesNotSwallowAnErrorOfTheSameCause() {
        #expect(report(lost(in: "a", .warning), lost(in: "b")).findings.map(\.severity) == [.warning, .error])
    }

    @Test func findingsWithoutACauseAreNeverMerged() {
        #expect(report(lost(in: "a", cause: nil), lost(in: "a", cause: nil)).findings.count == 2)
    }

    @Test func comparedRowsAddUpBySubjectAndField() {
        let totals = Comparison.totals(of: [
            Comparison("stories", counts: [.init("title", rows: 30)]),
            Comparison("comments", counts: [.init("text", rows: 5)]),
            Comparison("stories", counts: [.init("score", rows: 0), .init("title", rows: 12)]),
        ])
        #expect(totals.map(\.subject) == ["stories", "comments"])
        #expect(totals.first?.counts == [.init("title", rows: 42), .init("score", rows: 0)])
    }

    @Test func joinedReportsKeepTheirNoticesAndMeasurements() {
        var second = Report([Check("budgets")], summary: "Measured.")
        second.notices = [lost(in: "b", .note, cause: nil)]
        second.measurements = [Gauge("parse", value: 1, unit: "ms", limit: nil)]
        let joined = Report(joining: [report(lost(in: "a")), second])
        #expect(joined.description == "failed: Checked. Measured.\nerror: a: it is gone\nnote: b: it is gone")
        #expect(joined.measurements.map(\.name) == ["parse"])
    }
}

import Budgets
import Checks
import Findings
import HNCSupport
import Testing

@testable import TestHelpers

/// These run the real workloads and look at what was measured, never at how long it took.
struct WorkloadsTests {
    func report(_ budgets: String, only kind: BudgetPlan.Kind, scrapers: String = "", named: Bool = false) throws
        -> Report
    {
        var config = try Config(
            JSON(parsing: "{scrapers: [\(scrapers)], budgets: {\(budgets)}}".utf8), folder: projectRoot)
        if named { config.budgets.narrow(to: config.scrapers) }
        let workloads = Workloads(config, only: [kind], executable: Sandbox.binary, log: .silent)
        return try workloads.report(on: Bench(samples: 3, judgesDebugBuilds: true))
    }

    @Test func ceilingsCoverTreesStartUpPagesAndCommands() throws {
        let report = try report(
            "limits: {'start-up': {ceiling: 1e9}}, pages: 'Fixtures/user.html', scrapers: {app: {ceiling: 1e9}}",
            only: .ceiling, scrapers: "{name: 'app', command: ['echo', '[]']}")
        #expect(report.measurements.map(\.name) == ["start-up time", "page user time", "scraper app time"])
        #expect(report.verdict == .passed)
    }

    @Test func aCeilingOfNothingIsExceeded() throws {
        let report = try report("limits: {'parse-list': {ceiling: 0}}", only: .ceiling)
        #expect(report.errors.map(\.rule) == ["budget.exceeded"])
    }

    @Test func noLimitIsNothingToCheck() {
        #expect(refusal { try report("", only: .ceiling) }.hasPrefix("nothing to check"))
    }

    @Test func anErrorPageCannotBeMeasured() {
        #expect(refusal { try report("pages: 'Fixtures/throttled.html'", only: .ceiling) }.contains("throttle page"))
    }

    @Test func aCommandThatReadsNoRowsHasNoCostForEach() throws {
        let report = try report(
            "scrapers: {app: {growth: 12}}", only: .growth, scrapers: "{name: 'app', command: ['cat'], kinds: 'user'}",
            named: true)
        #expect(report.verdict == .inconclusive)
        #expect(
            report.messages(of: "budget.unmeasured") == ["not measured: app reads neither threads nor lists of stories"]
        )
    }
}

import Budgets
import Checks
import Findings
import HNCSupport
import Testing

@testable import TestHelpers

/// These run the real workloads and look at what was measured, never at how long it took.
struct WorkloadsTests {
    func report(_ budgets: String, only kind: BudgetPlan.Kind, scrapers: String = "") throws -> Report {
        let config = try Config(
            JSON(parsing: "{scrapers: [\(scrapers)], budgets: {\(budgets)}}".utf8), folder: projectRoot)
        let workloads = Workloads(config.budgets, only: [kind], executable: Sandbox.binary, log: .silent)
        return try workloads.report(on: Bench(samples: 3, judgesDebugBuilds: true))
    }

    @Test func ceilingsCoverTreesStartUpPagesAndCommands() throws {
        let report = try report(
            "limits: {'start-up': {ceiling: 1e9}}, pages: 'Fixtures/user.html', scrapers: {app: {ceiling: 1e9}}",
            only: .ceiling, scrapers: "{name: 'app', command: ['cat'], kinds: 'stories'}")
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

    @Test func anErrorPageOrAFailingCommandCannotBeMeasured() {
        #expect(refusal { try report("pages: 'Fixtures/throttled.html'", only: .ceiling) }.contains("throttle page"))
        let failing = refusal {
            try report("scrapers: {app: {ceiling: 1}}", only: .ceiling, scrapers: "{name: 'app', command: ['false']}")
        }
        #expect(failing == "scraper app exited with code 1, so it cannot be measured")
    }
}

import Budgets
import Findings
import Testing

@testable import TestHelpers

/// Each cost is scripted, so no test depends on a clock.
struct BenchRoundTests {
    final class Script {
        private let costs: [Double]
        private(set) var calls = 0

        init(_ costs: Double...) { self.costs = costs }

        var workload: Workload {
            Workload(cost: {
                defer { self.calls += 1 }
                return self.costs[self.calls % self.costs.count]
            })
        }
    }

    let bench = Bench(samples: 3, judgesDebugBuilds: true)

    func report(_ script: Script, limit: Double?) throws -> Report {
        try bench.run([.ceiling("parse", of: script.workload, atMost: limit, unit: "steps")])
    }

    @Test func aCostAtTheLimitPassesAfterOneRound() throws {
        let script = Script(10)
        #expect(try report(script, limit: 10).verdict == .passed)
        #expect(script.calls == 3)
    }

    @Test func aFailureGivesTheMedianOfEachOfThreeRounds() throws {
        let findings = try report(Script(11, 12, 90, 13, 13, 13, 15, 14, 11), limit: 10).findings
        #expect(findings.map(\.rule) == ["budget.exceeded"])
        #expect(findings.first?.message == "parse is over its budget: measured 12, 13, 14 steps against a budget of 10")
    }

    @Test func oneRoundThatIsNotClearlyOverMakesItNoise() throws {
        let noisy = try report(Script(9, 12, 12, 20, 20, 20, 20, 20, 20), limit: 10)
        #expect(noisy.verdict == .inconclusive)
        #expect(noisy.findings.map(\.rule) == ["budget.noise"])
    }

    @Test(arguments: [(12.0, Verdict.passed), (12.5, .inconclusive)])
    func aMedianWithinTheLimitCountsUpToASpreadOfThirtyPercent(highest: Double, verdict: Verdict) throws {
        #expect(try report(Script(9, 10, highest), limit: 10).verdict == verdict)
    }

    @Test func withNoLimitTheMedianIsShownAndNothingIsJudged() throws {
        let shown = try report(Script(900, 1, 5), limit: nil)
        #expect(shown.measurements.map(\.value) == [5])
        #expect(shown.checks == [])
    }

    @Test func aRoundHasAtLeastThreeSamples() throws {
        let script = Script(1)
        _ = try Bench(samples: 0, judgesDebugBuilds: true).run([.ceiling("parse", of: script.workload, atMost: 1)])
        #expect(script.calls == 3)
    }

    @Test func aSlowSpellHitsBothSidesOfARatioAlike() throws {
        let machine = Script(2, 1, 200, 100, 20, 10)
        let ratio = Budget.ratio("parse", of: machine.workload, to: machine.workload, atMost: 2)
        #expect(try bench.run([ratio]).measurements.map(\.value) == [2])
    }

    @Test func growthFromTenSmallInputsIsGivenForOne() throws {
        let growth = Budget.growth("parse", fromTenSmall: Script(40).workload, to: Script(60).workload, atMost: 20)
        #expect(try bench.run([growth]).measurements.map(\.value) == [15])
    }

    @Test func aReferenceThatCostsNothingGivesAFiniteFailure() throws {
        let free = try bench.run([.ratio("parse", of: Script(1).workload, to: Script(0).workload, atMost: 2)])
        #expect(free.verdict == .failed)
        #expect(free.measurements.first?.value.isFinite == true)
    }

    @Test(arguments: [
        (100.0, "parse has slowed down: measured 30, 30, 30 ms against 2 times the saved 10"),
        (15, "parse is over its budget: measured 30, 30, 30 ms against a budget of 15"),
    ])
    func theTighterOfBudgetAndSlowdownIsNamed(limit: Double, message: String) throws {
        let sandbox = try Sandbox()
        try report(Script(10), limit: nil).saveMeasurements(to: sandbox["base.json"])
        let later = try bench.comparing(with: sandbox["base.json"], slowdown: 2)
        #expect(
            try later.run([.ceiling("parse", of: Script(30).workload, atMost: limit)]).findings.map(\.message) == [
                message
            ])
    }

    @Test func withoutASlowdownASavedFigureIsOnlyShown() throws {
        let sandbox = try Sandbox()
        try report(Script(10), limit: nil).saveMeasurements(to: sandbox["base.json"])
        let later = try bench.comparing(with: sandbox["base.json"], slowdown: nil)
            .run(["parse", "scan"].map { name in .ceiling(name, of: Script(900).workload, atMost: nil) })
        #expect(later.measurements.map(\.previous) == [10, nil])
        #expect(later.findings == [])
    }

    @Test func aRunWithoutFiguresDoesNotReplaceASavedOne() throws {
        let sandbox = try Sandbox(["base.json": "earlier"])
        let message = refusal { try bench.run([]).saveMeasurements(to: sandbox["base.json"]) }
        #expect(message.hasSuffix("base.json: nothing was measured, so nothing was saved"))
        #expect(try sandbox.read("base.json") == "earlier")
    }
}

import Findings
import HNMarkup
import Testing

@testable import Budgets

/// Costs here are counted steps with seeded noise, so no test depends on a clock.
struct BenchTests {
    @Test func aResultIsTakenForTheCostOnlyWhereItIsCalledSo() throws {
        let result = 1e9
        #expect(try Workload { result }.sample(1) < result)
        #expect(try Workload(cost: { result }).sample(1) == result)
    }

    func workload(noise: Int = 5, seed: Int, steps: @escaping () -> Int) -> Workload {
        var random = SeededRandom(seed: seed)
        return Workload(cost: { Double(steps() * (100 + random.roll(-noise...noise))) })
    }

    /// The comparisons that it takes to sort, or to compare all pairs.
    func comparisons(_ count: Int, quadratic: Bool) -> Int {
        var steps = 0
        for index in 0..<count { for _ in quadratic ? 0..<index : 0..<1 { steps += 1 } }
        return steps
    }

    func verdict(_ budget: Budget) throws -> Verdict { try Bench(judgesDebugBuilds: true).run([budget]).verdict }

    @Test(arguments: 1...10) func quadraticWorkFailsAndLinearWorkPasses(seed: Int) throws {
        for quadratic in [true, false] {
            let small = workload(seed: seed) { comparisons(10, quadratic: quadratic) }
            let large = workload(seed: seed + 100) { comparisons(100, quadratic: quadratic) }
            #expect(
                try verdict(.growth("pairs", from: small, to: large, atMost: 12)) == (quadratic ? .failed : .passed))
        }
    }

    @Test(arguments: 1...10) func workTwiceAsSlowFails(seed: Int) throws {
        let reference = workload(noise: 15, seed: seed) { 100 }
        #expect(
            try verdict(.ratio("twice", of: workload(noise: 15, seed: seed + 100) { 200 }, to: reference, atMost: 1.3))
                == .failed)
        #expect(
            try verdict(.ratio("same", of: workload(noise: 15, seed: seed + 100) { 100 }, to: reference, atMost: 1.3))
                == .passed)
    }

    @Test func aSlowSpellIsMeasuredAgain() throws {
        var calls = 0
        let spell = Workload(cost: {
            calls += 1
            return calls <= 15 ? 50 : 5
        })
        #expect(try verdict(.ceiling("spell", of: spell, atMost: 10)) == .passed)
    }

    @Test func noiseIsInconclusive() throws {
        #expect(try verdict(.ceiling("noisy", of: workload(noise: 95, seed: 3) { 1 }, atMost: 100)) == .inconclusive)
    }

    @Test func timedWorkIsRunAndReported() throws {
        var runs = 0
        let report = try Bench(samples: 3, judgesDebugBuilds: true).run([
            .ratio("sum", of: Workload { runs += 1 }, to: .elapsed { runs += 1 }, atMost: nil)
        ])
        #expect(runs > 6)
        #expect(report.measurements.map(\.name) == ["sum"])
    }

    @Test(arguments: [
        (1.0, 5, Verdict.passed, 5), (2, 5, .failed, 6), (4, 5, .failed, 3), (1.5, 95, .inconclusive, 21),
    ])
    func aProgramIsStartedOnlyUntilItsVerdictIsClear(factor: Double, noise: Int, expected: Verdict, starts: Int) throws
    {
        var count = 0
        let program = workload(noise: noise, seed: 2) {
            count += 1
            return Int(factor * 100)
        }
        let budget = Budget.ratio("program", of: program, to: Workload(cost: { 10_000 }), atMost: 1.5)
        #expect(try verdict(budget.ofProgram(rows: 1)) == expected)
        #expect(count == starts)
    }

    @Test func whatCannotBeMeasuredIsInconclusiveAndStopsNoOtherBudget() async throws {
        let budgets: [Budget] = [
            .ceiling("memory", of: Workload(cost: { throw Unmeasurable("no such counter") }), atMost: 1),
            .ceiling("steps", of: Workload(cost: { 1 }), atMost: 2),
        ]
        let bench = Bench(judgesDebugBuilds: true)
        for report in [try bench.run(budgets), try await bench.measure(budgets)] {
            #expect(report.checks.map(\.verdict) == [.inconclusive, .passed])
            #expect(report.measurements.map(\.name) == ["steps"])
        }
    }
}

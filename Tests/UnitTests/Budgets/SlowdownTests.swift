import Budgets
import HNContractTesting
import HNParser
import Testing

@testable import TestHelpers

struct SlowdownTests {
    let bench = Bench(samples: 5, judgesDebugBuilds: true)

    func budgets(_ name: String, cost: Double) -> [Budget] {
        [.ceiling(name, of: Workload(cost: { cost }), atMost: nil)]
    }

    @Test(arguments: [("parse", 14.0, Verdict.passed), ("parse", 16, .failed), ("other", 1, .inconclusive)])
    func aFigureIsHeldToTheSavedOne(name: String, cost: Double, verdict: Verdict) throws {
        let sandbox = try Sandbox()
        try bench.run(budgets("parse", cost: 10)).saveMeasurements(to: sandbox["base.json"])
        #expect(
            try bench.comparing(with: sandbox["base.json"], slowdown: 1.5).run(budgets(name, cost: cost)).verdict
                == verdict)
    }

    @Test func workThatReturnsADoubleIsTimedAllTheSame() throws {
        #expect(try bench.run([.ceiling("sum", of: .timing { 1e12 }, atMost: nil)]).measurements[0].value < 1e9)
    }

    @Test func workThatIsAwaitedNeedsMeasure() async throws {
        let budgets: [Budget] = [
            .ceiling("wait", of: .awaiting { try await Task.sleep(for: .milliseconds(2)) }, atMost: nil)
        ]
        #expect(try await bench.measure(budgets).measurements[0].value >= 2)
        #expect(throws: (any Error).self) { try bench.run(budgets) }
    }

    @Test func peakMemorySeesWhatTheWorkHolds() throws {
        let report = try bench.run([
            .ceiling("fill", of: .peakMemory { [UInt8](repeating: 1, count: 200_000_000) }, atMost: nil, unit: "MB")
        ])
        #expect(report.measurements[0].value > 100)
    }

    @Test(arguments: [(SamplePage.Shape.wide, 0), (.deep, 49)]) func aThreadHasItsSizeAndShape(
        shape: SamplePage.Shape, depth: Int
    ) throws {
        let comments = try PageParser.parse(SamplePage.thread(comments: 50, shape: shape).html).comments
        #expect(comments.count == 50 && comments.map(\.depth).max() == depth)
    }
}

import Findings
import HNCSystem
import HNCText

/// Measures budgets and judges them.
public struct Bench {
    /// A budget fails only if it is clearly exceeded in this many rounds in a row.
    private static let rounds = 3
    private static let shortestSampleMilliseconds = 4.0
    private static let spreadLimit = 0.3

    private let samples: Int
    private let judgesDebugBuilds: Bool

    /// - Parameters:
    ///   - samples: How many samples make a round.
    ///   - judgesDebugBuilds: Unoptimised timings say nothing about a release, so by default they are inconclusive.
    public init(samples: Int = 15, judgesDebugBuilds: Bool = false) {
        self.samples = max(samples, 3)
        self.judgesDebugBuilds = judgesDebugBuilds
    }

    public func run(_ budgets: [Budget]) throws -> Report { try run(groups: [{ budgets }]) }

    /// Each group's inputs are built when its turn comes, and freed after it.
    package func run(groups: [() throws -> [Budget]]) throws -> Report {
        let setting =
            "\(Platform.toolchain), \(Platform.isDebugBuild ? "debug" : "release") build; \(Platform.machine)."
        guard judgesDebugBuilds || !Platform.isDebugBuild else {
            let message = "this is a debug build, whose timings say nothing; build with `-c release`"
            return Report(
                [.inconclusive("budgets", rule: .budget.member("debug"), file: nil, message)], summary: setting)
        }
        let results = try groups.flatMap { try $0().map(judge) }
        var report = Report(
            results.compactMap(\.check), summary: "Measured \(counted(results.count, "workload")). \(setting)")
        report.measurements = results.map(\.gauge)
        return report
    }

    private func judge(_ budget: Budget) throws -> (gauge: Gauge, check: Check?) {
        var rounds: [Quartiles] = []
        let name = "budget \(budget.name)"
        while true {
            let round = try measure(budget)
            rounds.append(round)
            let gauge = Gauge(
                budget.name, value: round.median, unit: budget.unit, limit: budget.limit, spread: round.spread)
            guard let limit = budget.limit else { return (gauge, nil) }
            if round.upper <= limit || (round.median <= limit && round.spread <= Self.spreadLimit) {
                return (gauge, Check(name))
            }
            guard rounds.count == Self.rounds else { continue }
            let medians = rounds.map(\.median.plain).joined(separator: ", ")
            let figures = "measured \(medians) \(budget.unit) against a budget of \(limit.plain)"
            guard rounds.allSatisfy({ $0.lower > limit }) else {
                return (
                    gauge,
                    .inconclusive(
                        name, rule: .budget.member("noise"), file: nil,
                        "\(budget.name) is too noisy to judge: \(figures)")
                )
            }
            return (
                gauge,
                Check(
                    name, [Finding(.budget.member("exceeded"), .error, "\(budget.name) is over its budget: \(figures)")]
                )
            )
        }
    }

    /// Samples the two sides strictly in turn, so that a slow spell hits both alike and neither finds the cache warm.
    private func measure(_ budget: Budget) throws -> Quartiles {
        let sides = [budget.workload] + [budget.reference].compactMap(\.self)
        var repeats = try sides.map { side in
            side.isTimed ? min(Int(Self.shortestSampleMilliseconds / max(try side.sample(1), 0.001)) + 1, 4000) : 1
        }
        // Sides of equal size repeat equally often, or one would find more of its data in the cache.
        if budget.scale > 1 { repeats = repeats.map { _ in repeats.max() ?? 1 } }
        return Quartiles(
            try (0..<samples).map { _ in
                let costs = try zip(sides, repeats).map { try $0.sample($1) } + [1]
                return costs[0] / max(costs[1], 1e-9) * budget.scale
            })
    }
}

private struct Quartiles {
    let lower: Double
    let median: Double
    let upper: Double

    var spread: Double { median > 0 ? (upper - lower) / median : 0 }

    init(_ values: [Double]) {
        let sorted = values.sorted()
        (lower, median, upper) = (
            sorted[sorted.count / 4], sorted[sorted.count / 2], sorted[(sorted.count - 1) - sorted.count / 4]
        )
    }
}

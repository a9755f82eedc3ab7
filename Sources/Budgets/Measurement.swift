import Findings
import HNCSupport

/// The sampling of one budget, step by step, until it can be judged.
struct Measurement {
    struct Result {
        /// Nil if it could not be measured.
        let gauge: Gauge?
        /// Nil if it has no limit.
        var check: Check?
        let isHeldToSavedRun: Bool
    }

    /// Timed work is repeated until one sample takes this long.
    private static let shortestSampleMilliseconds = 4.0
    private static let mostRepeats = 4000
    /// What work counts as if it is too quick for the clock.
    private static let leastMilliseconds = 0.001
    /// Keeps a reference that costs nothing from dividing by zero.
    private static let leastReferenceCost = 1e-9
    /// With a larger spread, a median within the limit is not enough to pass.
    private static let spreadLimit = 0.3

    /// Why the sampling has ended early.
    var obstacle: Unmeasurable?
    private let budget: Budget
    private let sides: [Workload]
    /// The figure of a saved run, and by what factor this one may exceed it.
    private let saved: (value: Double, slowdown: Double?)?
    private var sampling: any Sampling
    /// How often each side is run for one sample. It is chosen afresh for each round.
    private var repeats: [Int] = []
    /// Of the sample that is being taken, for each side so far.
    private var costs: [Double] = []

    init(of budget: Budget, sampleCount: Int, saved: (value: Double, slowdown: Double?)?) {
        self.budget = budget
        sampling = budget.rows == nil ? RoundSampling(samplesInRound: sampleCount) : ProgramSampling()
        self.saved = saved
        sides = [budget.workload] + [budget.reference].compactMap(\.self)
    }

    /// What to run next, and how often. Nil once there is a verdict. The two sides take strict turns, so that a slow spell
    /// hits both alike and neither finds the cache warm.
    mutating func next() throws -> (workload: Workload, repeats: Int)? {
        if costs.isEmpty {
            guard !isSettled else { return nil }
            if sampling.startsRound { try chooseRepeats() }
        }
        return (sides[costs.count], repeats[costs.count])
    }

    mutating func record(_ cost: Double) {
        costs.append(cost)
        guard costs.count == sides.count else { return }
        let reference = budget.reference == nil ? 1 : max(costs[1], Self.leastReferenceCost)
        sampling.add(costs[0] / reference * budget.scale)
        costs = []
    }

    var result: Result {
        guard let obstacle else { return Result(gauge: gauge, check: check, isHeldToSavedRun: budget.isHeldToSavedRun) }
        let finding = Finding(.budget.member("unmeasured"), .warning, "not measured: \(obstacle)", cause: "\(obstacle)")
        return Result(
            gauge: nil, check: Check("budget \(budget.name)", [finding], isInconclusive: true), isHeldToSavedRun: false)
    }

    private var gauge: Gauge {
        var gauge = Gauge(budget.name, value: last.median, unit: budget.unit, limit: limit, spread: last.spread)
        gauge.previous = saved?.value
        gauge.rows = budget.rows
        return gauge
    }

    private var check: Check? {
        guard let limit else { return nil }
        let name = "budget \(budget.name)"
        guard !isWithin(limit) else { return Check(name) }
        let medians = rounds.map(\.median.plain).joined(separator: ", ")
        let isSlowdown = limit != budget.limit
        let bound =
            isSlowdown
            ? "\(saved?.slowdown?.plain ?? "") times the saved \(saved?.value.plain ?? "")"
            : "a budget of \(limit.plain)"
        let figures = "measured \(medians) \(budget.unit) against \(bound)"
        guard rounds.allSatisfy({ $0.lower > limit }) else {
            return .inconclusive(
                name, rule: .budget.member("noise"), file: nil, "\(budget.name) is too noisy to judge: \(figures)")
        }
        let (rule, verdict) = isSlowdown ? ("slowdown", "has slowed down") : ("exceeded", "is over its budget")
        return Check(name, [Finding(.budget.member(rule), .error, "\(budget.name) \(verdict): \(figures)")])
    }

    private var rounds: [Quartiles] { sampling.rounds }
    private var last: Quartiles { rounds[rounds.count - 1] }

    private var limit: Double? {
        let slowest = saved.flatMap { value, slowdown in slowdown.map { value * $0 } }
        return [budget.limit, slowest].compactMap(\.self).min()
    }

    private var isSettled: Bool {
        guard !rounds.isEmpty else { return false }
        return sampling.isEnough(missing: limit.flatMap { isWithin($0) ? nil : $0 })
    }

    private func isWithin(_ limit: Double) -> Bool {
        last.upper <= limit || (last.median <= limit && last.spread <= Self.spreadLimit)
    }

    private mutating func chooseRepeats() throws {
        repeats = try sides.map { side in
            guard side.isTimed else { return 1 }
            let milliseconds = max(try side.sample(1), Self.leastMilliseconds)
            return min(Int(Self.shortestSampleMilliseconds / milliseconds) + 1, Self.mostRepeats)
        }
        // Sides of equal size repeat equally often, or one would find more of its data in the cache.
        if budget.scale > 1, let most = repeats.max() { repeats = repeats.map { _ in most } }
    }
}

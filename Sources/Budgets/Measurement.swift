import Findings
import HNCSupport

/// The sampling of one budget, step by step, until it can be judged.
struct Measurement {
    /// A budget fails only if it is clearly exceeded in this many rounds in a row.
    private static let roundLimit = 3
    private static let shortestSampleMilliseconds = 4.0
    private static let spreadLimit = 0.3

    private let budget: Budget
    private let sides: [Workload]
    private let sampleCount: Int
    /// The figure of a saved run, and how many times that it may be.
    private let saved: (value: Double, slowdown: Double?)?
    /// How often each side is run for one sample. Empty at the start of a round.
    private var repeats: [Int] = []
    /// Of this round, the sides in turn.
    private var costs: [Double] = []
    private var rounds: [Quartiles] = []

    init(of budget: Budget, sampleCount: Int, saved: (value: Double, slowdown: Double?)?) {
        self.budget = budget
        self.sampleCount = sampleCount
        self.saved = saved
        sides = [budget.workload] + [budget.reference].compactMap(\.self)
    }

    /// What to run next, and how often. Nil once there is a verdict. The two sides take strict turns, so that a slow spell
    /// hits both alike and neither finds the cache warm.
    mutating func next() throws -> (workload: Workload, repeats: Int)? {
        if costs.count == sampleCount * sides.count { closeRound() }
        guard !isSettled else { return nil }
        if repeats.isEmpty { try chooseRepeats() }
        let side = costs.count % sides.count
        return (sides[side], repeats[side])
    }

    mutating func record(_ cost: Double) { costs.append(cost) }

    var gauge: Gauge {
        var gauge = Gauge(budget.name, value: last.median, unit: budget.unit, limit: limit, spread: last.spread)
        gauge.previous = saved?.value
        return gauge
    }

    /// Nil if it has no limit.
    var check: Check? {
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

    private var last: Quartiles { rounds[rounds.count - 1] }

    private var limit: Double? {
        let slowest = saved.flatMap { value, slowdown in slowdown.map { value * $0 } }
        return [budget.limit, slowest].compactMap(\.self).min()
    }

    private var isSettled: Bool { !rounds.isEmpty && (rounds.count == Self.roundLimit || limit.map(isWithin) ?? true) }

    private func isWithin(_ limit: Double) -> Bool {
        last.upper <= limit || (last.median <= limit && last.spread <= Self.spreadLimit)
    }

    private mutating func chooseRepeats() throws {
        repeats = try sides.map { side in
            side.isTimed ? min(Int(Self.shortestSampleMilliseconds / max(try side.sample(1), 0.001)) + 1, 4000) : 1
        }
        // Sides of equal size repeat equally often, or one would find more of its data in the cache.
        if budget.scale > 1, let most = repeats.max() { repeats = repeats.map { _ in most } }
    }

    private mutating func closeRound() {
        let values = stride(from: 0, to: costs.count, by: sides.count).map { start in
            costs[start] / (sides.count > 1 ? max(costs[start + 1], 1e-9) : 1) * budget.scale
        }
        rounds.append(Quartiles(values))
        costs = []
        repeats = []
    }
}

private struct Quartiles {
    let lower: Double
    let median: Double
    let upper: Double

    var spread: Double { median > 0 ? (upper - lower) / median : 0 }

    init(_ values: [Double]) {
        let sorted = values.sorted()
        lower = sorted[sorted.count / 4]
        median = sorted[sorted.count / 2]
        upper = sorted[(sorted.count - 1) - sorted.count / 4]
    }
}

import Findings
import HNCSupport

/// The sampling of one budget, step by step, until it can be judged.
struct Measurement {
    struct Result {
        /// Nil if it could not be measured.
        let gauge: Gauge?
        /// Nil if it has no limit.
        let check: Check?
        let isHeldToSavedRun: Bool
    }

    /// A budget fails only if it is clearly exceeded in this many rounds in a row.
    private static let roundLimit = 3
    private static let shortestSampleMilliseconds = 4.0
    private static let spreadLimit = 0.3

    /// Why the sampling has ended early.
    var obstacle: Unmeasurable?
    private let budget: Budget
    private let sides: [Workload]
    private let sampleCount: Int
    /// The figure of a saved run, and how many times that it may be.
    private let saved: (value: Double, slowdown: Double?)?
    /// How often each side is run for one sample. Empty at the start of a round.
    private var repeats: [Int] = []
    /// Of this round, the sides in turn.
    private var costs: [Double] = []
    /// For a program, one that grows with each sample.
    private var rounds: [Quartiles] = []
    private var began: Double?

    init(of budget: Budget, sampleCount: Int, saved: (value: Double, slowdown: Double?)?) {
        self.budget = budget
        self.sampleCount = sampleCount
        self.saved = saved
        sides = [budget.workload] + [budget.reference].compactMap(\.self)
    }

    /// What to run next, and how often. Nil once there is a verdict. The two sides take strict turns, so that a slow spell
    /// hits both alike and neither finds the cache warm.
    mutating func next() throws -> (workload: Workload, repeats: Int)? {
        began = began ?? Platform.steadySeconds
        if budget.rows != nil {
            if !costs.isEmpty, costs.count.isMultiple(of: sides.count) { rounds = [Quartiles(values)] }
        } else if costs.count == sampleCount * sides.count {
            closeRound()
        }
        if costs.count.isMultiple(of: sides.count), isSettled { return nil }
        if repeats.isEmpty { try chooseRepeats() }
        let side = costs.count % sides.count
        return (sides[side], repeats[side])
    }

    mutating func record(_ cost: Double) { costs.append(cost) }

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

    private var last: Quartiles { rounds[rounds.count - 1] }

    private var limit: Double? {
        let slowest = saved.flatMap { value, slowdown in slowdown.map { value * $0 } }
        return [budget.limit, slowest].compactMap(\.self).min()
    }

    private var isSettled: Bool {
        guard !rounds.isEmpty else { return false }
        let passes = limit.map(isWithin) ?? true
        guard budget.rows != nil else { return passes || rounds.count == Self.roundLimit }
        let seconds = Platform.steadySeconds - (began ?? 0)
        return ProgramSampling.isEnough(last, passes: passes, limit: limit, after: seconds)
    }

    /// The figure of each sample so far.
    private var values: [Double] {
        stride(from: 0, to: costs.count, by: sides.count).map { start in
            costs[start] / (sides.count > 1 ? max(costs[start + 1], 1e-9) : 1) * budget.scale
        }
    }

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
        rounds.append(Quartiles(values))
        costs = []
        repeats = []
    }
}

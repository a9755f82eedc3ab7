import Findings
import HNCSupport

/// Measures budgets and judges them.
public struct Bench {
    private static let fewestSamples = 3

    private let samples: Int
    private var judgesDebugBuilds: Bool
    private var saved: SavedRun?
    private var slowdown: Double?

    /// - Parameters:
    ///   - samples: How many samples make a round.
    ///   - judgesDebugBuilds: Unoptimised timings say nothing about a release, so by default they are inconclusive.
    public init(samples: Int = 15, judgesDebugBuilds: Bool = false) {
        self.samples = max(samples, Self.fewestSamples)
        self.judgesDebugBuilds = judgesDebugBuilds
    }

    /// The same bench, which shows each figure beside that of a saved run.
    /// - Parameters:
    ///   - file: What `Report.saveMeasurements(to:)` or `hncontract budgets --save` wrote, on the same machine.
    ///   - slowdown: A figure fails if it is clearly more than this many times the saved one.
    /// - Returns: The bench.
    /// - Throws: If the file cannot be read.
    public func comparing(with file: String, slowdown: Double?) throws -> Bench {
        var bench = self
        bench.saved = try SavedRun(file: file)
        bench.slowdown = slowdown
        return bench
    }

    public func run(_ budgets: [Budget]) throws -> Report { try run(groups: [{ budgets }]) }

    /// The same as `run`, for budgets that have a workload to await.
    public func measure(_ budgets: [Budget], isolation: isolated (any Actor)? = #isolation) async throws -> Report {
        if let refusal { return refusal }
        var measurements = budgets.map(measurement(of:))
        for index in measurements.indices {
            do {
                while let (workload, repeats) = try measurements[index].next() {
                    let awaited = try await workload.asyncSample?()
                    measurements[index].record(try awaited ?? workload.sample(repeats))
                }
            } catch let reason as Unmeasurable {
                measurements[index].obstacle = reason
            }
        }
        return report(on: measurements.map(\.result))
    }

    package var hasSavedRun: Bool { saved != nil }

    /// The size of the page on which the saved run measured a figure.
    package func savedRows(of name: String) -> Int? { saved?.gauge(named: name)?.rows }

    /// The same bench for the user's programs, which take as long however we were built.
    package var judgingDebugBuilds: Bench {
        var bench = self
        bench.judgesDebugBuilds = true
        return bench
    }

    /// Each group's inputs are built when its turn comes, and freed after it.
    package func run(groups: [() throws -> [Budget]]) throws -> Report {
        if let refusal { return refusal }
        return report(on: try groups.flatMap { try $0().map(judge) })
    }

    private var setting: String {
        "\(Platform.toolchain), \(Platform.isDebugBuild ? "debug" : "release") build; \(Platform.machine)."
    }

    private var refusal: Report? {
        guard Platform.isDebugBuild, !judgesDebugBuilds else { return nil }
        let message = "this is a debug build, whose timings say nothing; build with `-c release`"
        return Report([.inconclusive("budgets", rule: .budget.member("debug"), file: nil, message)], summary: setting)
    }

    private func measurement(of budget: Budget) -> Measurement {
        let allowed = budget.isHeldToSavedRun ? slowdown : nil
        return Measurement(of: budget, sampleCount: samples, saved: saved?.value(of: budget.name).map { ($0, allowed) })
    }

    private func judge(_ budget: Budget) throws -> Measurement.Result {
        var measurement = measurement(of: budget)
        do {
            while let (workload, repeats) = try measurement.next() { measurement.record(try workload.sample(repeats)) }
        } catch let reason as Unmeasurable {
            measurement.obstacle = reason
        }
        var result = measurement.result
        result.check?.isOfUsersCode = budget.isOfUsersCode
        return result
    }

    private func report(on results: [Measurement.Result]) -> Report {
        let gauges = results.compactMap(\.gauge)
        var report = Report(
            results.compactMap(\.check), summary: "Measured \(counted(gauges.count, "workload")). \(setting)")
        report.measurements = gauges
        let unsaved = results.filter(\.isHeldToSavedRun).compactMap(\.gauge).filter { $0.previous == nil }.map(\.name)
        guard slowdown != nil, !unsaved.isEmpty else { return report }
        let finding = Finding(
            .budget.member("uncompared"), .warning, "the saved run has no figure for \(listed(unsaved))")
        report.checks.append(Check("slowdown", [finding], isInconclusive: true))
        return report
    }
}

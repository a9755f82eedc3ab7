import Budgets
import HNCContracts
import HNCRun
import HNCSupport

/// The budgets of one scraper's command.
final class ScraperBudgets {
    private static let growthFactor = 10

    private let scraper: Scraper
    private let limits: BudgetPlan.Limits
    private let meter: CommandMeter
    private let executable: String
    /// The size of the page on which it is measured, once that is chosen.
    private var chosenRows: Int?
    /// Why no size could be chosen. A command that hangs is not waited for again.
    private var obstacle: Unmeasurable?

    /// - Parameters:
    ///   - scraper: One with a command.
    ///   - limits: The config's.
    ///   - markup: That of its pages.
    ///   - bench: A saved run is compared at the size that it had.
    ///   - executable: This program.
    /// - Throws: If a page cannot be written.
    init(_ scraper: Scraper, limits: BudgetPlan.Limits, in markup: AcceptedMarkup, on bench: Bench, executable: String)
        throws
    {
        self.scraper = scraper
        self.limits = limits
        self.executable = executable
        meter = CommandMeter(scraper, on: try SizedPages(for: scraper, in: markup), executable: executable)
        let savedRows = bench.savedRows(of: costName) ?? bench.savedRows(of: "\(name) memory")
        chosenRows = savedRows.map { min(max($0, meter.pages.fewestRows), meter.pages.mostRows) }
    }

    private var name: String { "scraper \(scraper.name)" }
    private var costName: String { "\(name) per \(meter.pages.rowName)" }

    /// Its work on each row. Like its memory, that has no limit but a saved run's.
    func cost() throws -> [Budget] {
        try unlessUnmeasurable(costName) { rows in
            let work = meter.workload(rows: rows) { $0.milliseconds * 1000 / Double(rows) }
            return [.ceiling(costName, of: work, atMost: nil, unit: "µs").ofProgram(rows: rows)]
        }
    }

    func memory() throws -> [Budget] {
        try unlessUnmeasurable("\(name) memory") { rows in
            let peak = meter.workload(rows: rows, \.onPage.peakMegabytes)
            var whole = Budget.ceiling("\(name) peak memory", of: peak, atMost: nil, unit: "MB").ofProgram(rows: rows)
            whole.isHeldToSavedRun = false
            let added = meter.workload(rows: rows, \.megabytes)
            return [.ceiling("\(name) memory", of: added, atMost: nil, unit: "MB").ofProgram(rows: rows), whole]
        }
    }

    func ratio() throws -> [Budget] {
        try unlessUnmeasurable("\(name) ratio") { rows in
            let reference = Workloads.reference(try meter.pages.page(rows: rows).bytes)
            let work = meter.workload(rows: rows, \.milliseconds)
            return [.ratio("\(name) ratio", of: work, to: reference, atMost: limits.ratio).ofProgram(rows: rows)]
        }
    }

    /// The small page is half the chosen one, since a quadratic parser takes a hundred times as long on the large.
    /// Python's garbage collector takes linear work with BeautifulSoup to about 15, so the manual suggests a limit of 20.
    func growth() throws -> [Budget] {
        try unlessUnmeasurable("\(name) growth") { rows in
            let small = min(rows / 2, meter.pages.mostRows / Self.growthFactor)
            let large = small * Self.growthFactor
            let costs: KeyValuePairs<String, (CommandMeter.Sample) -> Double> = [
                "growth": \.milliseconds, "memory growth": \.megabytesInSteps,
            ]
            return costs.map { label, cost in
                Budget.ratio(
                    "\(name) \(label)", of: meter.workload(rows: large, cost), to: meter.workload(rows: small, cost),
                    atMost: limits.growth
                ).ofProgram(rows: large)
            }
        }
    }

    /// The whole command by the wall clock, as its user waits for it.
    /// - Parameter isAlone: True if nothing else is measured. Only then is a saved run's wall clock, which a busy machine
    ///   moves, a limit.
    /// - Returns: The budget.
    func time(isAlone: Bool) -> [Budget] {
        meter.acceptsNoRows = isAlone && !scraper.namesItsPages
        let rows = meter.pages.usualRows
        let elapsed = Workload(cost: { [meter] in try meter.usage(rows: rows).elapsedMilliseconds })
        var budget = Budget.ceiling("\(name) time", of: elapsed, atMost: limits.ceiling).ofProgram(rows: rows)
        budget.isHeldToSavedRun = isAlone
        return [budget]
    }

    /// The two versions of the command take turns on the same page, so that a slow spell of the machine hits both.
    /// - Throws: An `InputError` if the earlier one cannot be measured.
    func slowdown(since earlier: Scraper, atMost limit: Double?) throws -> [Budget] {
        let base = CommandMeter(earlier, on: meter.pages, executable: executable)
        return try unlessUnmeasurable("\(name) to base", needsWork: false) { rows in
            do {
                _ = try base.usage(rows: rows)
            } catch let error where error is Unmeasurable || error is NoEnclosure {
                throw InputError("\(error)")
            }
            // A parser that has become too quick to measure has not slowed down.
            if (try? base.requireWork(rows: rows)) == nil { try meter.requireWork(rows: rows) }
            // A slower start makes more noise, which must not count as work.
            let work = meter.workload(rows: rows) { max($0.workMilliseconds, 0) }
            let memory = meter.workload(rows: rows, \.megabytes)
            let budgets: [Budget] = [
                .ratio("\(name) to base", of: work, to: base.workload(rows: rows, \.milliseconds), atMost: limit),
                .ratio("\(name) memory to base", of: memory, to: base.workload(rows: rows, \.megabytes), atMost: limit),
            ]
            return budgets.map { $0.ofProgram(rows: rows) }
        }
    }

    private func unlessUnmeasurable(_ name: String, needsWork: Bool = true, _ budgets: (_ rows: Int) throws -> [Budget])
        throws -> [Budget]
    {
        do {
            if let obstacle { throw obstacle }
            let rows = try chosenRows ?? meter.chooseRows()
            chosenRows = rows
            if needsWork { try meter.requireWork(rows: rows) }
            return try budgets(rows)
        } catch let reason as Unmeasurable {
            if chosenRows == nil { obstacle = reason }
            return [.ceiling(name, of: Workload(cost: { throw reason }), atMost: nil)]
        }
    }
}

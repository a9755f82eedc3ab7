import Budgets
import Findings
import HNCContracts
import HNCRun
import HNCSupport

/// The budgets of the user's own commands. Each scraper is a group, whose pages are freed after it.
extension Workloads {
    /// All that the chosen kinds ask for, with or without a limit.
    func scraperGroups(on bench: Bench) throws -> [() throws -> [Budget]] {
        try groups(on: bench) { _, own, limits in
            var budgets: [Budget] = []
            if kinds.contains(.ratio) { budgets += try own.cost() + own.ratio() }
            if kinds.contains(.memory) { budgets += try own.memory() }
            if kinds.contains(.growth), limits.growth != nil || plan.isOfNamedScrapers { budgets += try own.growth() }
            if kinds == [.ceiling] || (kinds.contains(.ceiling) && limits.ceiling != nil) {
                budgets += own.time(isAlone: kinds == [.ceiling])
            }
            return budgets
        }
    }

    /// Only what has a limit, and beside a comparison the figures that it rests on.
    /// - Parameters:
    ///   - base: The scrapers of an earlier checkout.
    ///   - bench: It may have a saved run, which takes their place.
    ///   - notice: Is told what could not be compared.
    /// - Returns: The groups.
    /// - Throws: If the fixtures cannot be read.
    func declaredScraperGroups(base: [Scraper]?, on bench: Bench, notice: @escaping (String) -> Void) throws
        -> [() throws -> [Budget]]
    {
        let seeksBase = plan.slowdown != nil && !bench.hasSavedRun
        if seeksBase, base == nil {
            notice("slowdown was not judged: there is no --base with a config, and no --compare")
        }
        return try groups(on: bench) { scraper, own, limits in
            var budgets: [Budget] = []
            if seeksBase, let base {
                // A base that lacks a command, or in which it fails, is no fault of the change that adds or mends it.
                do {
                    guard let earlier = base.first(where: { $0.name == scraper.name && $0.command != nil }) else {
                        throw InputError("it is not declared")
                    }
                    budgets += try own.slowdown(since: earlier, atMost: plan.slowdown)
                } catch let error as InputError {
                    notice("the slowdown of \(scraper.name) was not judged: in the base, \(error)")
                }
            }
            if limits.ratio != nil { budgets += try own.ratio() }
            if limits.growth != nil { budgets += try own.growth() }
            if !budgets.isEmpty || (bench.hasSavedRun && plan.slowdown != nil) {
                budgets += try own.cost() + own.memory()
            }
            if limits.ceiling != nil { budgets += own.time(isAlone: false) }
            return budgets
        }
    }

    private func groups(
        on bench: Bench, _ budgets: @escaping (Scraper, ScraperBudgets, BudgetPlan.Limits) throws -> [Budget]
    ) throws -> [() throws -> [Budget]] {
        guard !plan.scrapers.isEmpty else { return [] }
        let markup = try AcceptedMarkup(of: fixtures())
        return plan.scrapers.map { scraper, limits in
            {
                log.status("measuring scraper \(scraper.name)")
                let own = try ScraperBudgets(scraper, limits: limits, in: markup, on: bench, executable: executable)
                return try budgets(scraper, own, limits).map(\.ofUsersCode)
            }
        }
    }
}

import Budgets
import HNCContracts
import HNCRun
import HNMarkup

/// The budgets of the user's own commands.
extension Workloads {
    /// A command's time includes its start, so its growth is one run on ten times the comments against one run.
    func scrapers() -> [Budget] {
        plan.scrapers.flatMap { scraper, limits -> [Budget] in
            let name = "scraper \(scraper.name)"
            log.progress("measuring \(name)")
            let small = Self.page(for: scraper)
            let own = workload(of: scraper, on: small)
            var budgets = budgets(name, limits, own, reference: Self.reference(small))
            if kinds.contains(.growth), let limit = limits.growth {
                let large = workload(of: scraper, on: Self.page(for: scraper, scale: 10))
                budgets.append(.growth("\(name) growth", from: own, to: large, atMost: limit))
            }
            return budgets
        }
    }

    /// The two versions of a command take turns, so that a slow spell of the machine hits both.
    /// - Throws: If the earlier one does not run.
    func slowdown(of scraper: Scraper, since earlier: Scraper) throws -> Budget {
        let page = Self.page(for: scraper)
        _ = try measured("it") { try earlier.command?.run(on: Self.input(page, for: scraper)) }
        return .ratio(
            "scraper \(scraper.name) to base", of: workload(of: scraper, on: page),
            to: workload(of: earlier, on: page), atMost: plan.slowdown)
    }

    private func workload(of scraper: Scraper, on page: [UInt8]) -> Workload {
        let input = Self.input(page, for: scraper)
        return .elapsed { try measured("scraper \(scraper.name)") { try scraper.command?.run(on: input) } }
    }

    private static func input(_ page: [UInt8], for scraper: Scraper) -> ProgramInput {
        ProgramInput(page, route: scraper.reads(.item) ? "item?id=1" : "news")
    }

    private static func page(for scraper: Scraper, scale: Int = 1) -> [UInt8] {
        guard !scraper.reads(.item) else { return thread(500 * scale) }
        return Array(PageWriter(ContentGenerator.list(stories: 30 * scale)).html.utf8)
    }
}

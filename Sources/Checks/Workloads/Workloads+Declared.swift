import Budgets
import Findings
import HNCContracts
import HNCSupport

extension Workloads {
    /// Judges only the limits that the config states, as `hncontract ci` does.
    /// - Parameters:
    ///   - base: The scrapers of an earlier checkout, to which `slowdown` holds the commands.
    ///   - savedRun: The file of an earlier run, for the same purpose.
    /// - Returns: The report. It has no check if no limit could be judged.
    /// - Throws: If a workload fails.
    package func declaredReport(base: [Scraper]?, savedRun: String?) throws -> Report {
        // How we were built does not change how long the user's commands take.
        var bench = Bench(judgesDebugBuilds: plan.declared.isEmpty)
        if let savedRun { bench = try bench.comparing(with: savedRun, slowdown: plan.slowdown) }
        var notices: [Finding] = []
        let scrapers = try declaredScraperGroups(base: base, on: bench) { message in
            notices.append(Finding(.budget.member("uncompared"), .warning, message))
        }
        var report = try bench.run(groups: declaredGroups() + scrapers)
        report.notices += notices
        return report
    }

    private func declaredGroups() throws -> [() throws -> [Budget]] {
        guard !plan.declared.isEmpty else { return [] }
        let ours = [parsing, trees, memory, startUp].map { group in
            {
                try group().filter { budget in
                    plan.declared.contains { budget.name.hasPrefix($0.rawValue + " ") }
                }
            }
        }
        return try ours + FolderWalk.pages(at: plan.pages).map { path in { try page(at: path) } }
    }
}

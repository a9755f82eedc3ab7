import Budgets
import Findings
import HNCContracts
import HNCRun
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
        let usesOurCode = !plan.declared.isEmpty || plan.scrapers.contains { _, limits in limits.ratio != nil }
        var bench = Bench(judgesDebugBuilds: !usesOurCode)
        if let savedRun { bench = try bench.comparing(with: savedRun, slowdown: plan.slowdown) }
        let (slowdowns, notices) = savedRun == nil ? try slowdowns(since: base) : ([], [])
        let commands = {
            scrapers().filter { budget in budget.limit != nil || (savedRun != nil && budget.name.hasSuffix(" time")) }
        }
        var report = try bench.run(groups: declaredGroups() + [commands, { slowdowns }])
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

    /// A base that lacks a command, or in which it fails, is no fault of the change that adds or mends it.
    private func slowdowns(since base: [Scraper]?) throws -> (budgets: [Budget], notices: [Finding]) {
        guard plan.slowdown != nil else { return ([], []) }
        func uncompared(_ message: String) -> Finding { Finding(.budget.member("uncompared"), .warning, message) }
        guard let base else { return ([], [uncompared("slowdown was not judged: there is no --base or --compare")]) }
        var budgets: [Budget] = []
        var notices: [Finding] = []
        for (scraper, _) in plan.scrapers {
            do {
                guard let earlier = base.first(where: { $0.name == scraper.name && $0.command != nil })
                else { throw InputError("it is not declared") }
                budgets.append(try slowdown(of: scraper, since: earlier))
            } catch let error where error is InputError || error is NoEnclosure {
                notices.append(uncompared("the slowdown of \(scraper.name) was not judged: in the base \(error)"))
            }
        }
        return (budgets, notices)
    }
}

import Budgets
import Checks
import Findings
import Foundation
import HNCContracts
import HNCRun
import HNCSupport

extension Command {
    static let budgets = Command(
        name: "budgets", summary: "Hold speed, memory or line coverage to their budgets",
        options: [only, page, .save, .compare, .coverage, peakMemory] + Option.reporting
    ) { call in
        if let path = call.value(peakMemory) {
            try Console.say("\(try Workloads.peakMemory(ofParsing: path))")
            return 0
        }
        var config = try call.config()
        config.budgets.pages += call.values(page)
        let kinds = call.values(only).compactMap { BudgetPlan.Kind(rawValue: $0.lowercased()) }
        let names = Set(call.values(only).filter { BudgetPlan.Kind(rawValue: $0.lowercased()) == nil }).sorted()
        if !names.isEmpty { config.budgets.narrow(to: try names.map { try scraper(named: $0, in: config) }) }
        let bench = try call.value(.compare).map { file in
            try Bench().comparing(with: file, slowdown: config.budgets.slowdown)
        }
        guard !call.has(.coverage) || !(call.has(only) || call.has(page)) else {
            throw call.usage("--coverage measures nothing else")
        }
        try call.value(.save).map(Report.requireRoomForMeasurements(in:))
        var report =
            if call.has(.coverage) {
                try CoverageBudget.report(config.coverage, reports: call.values(.coverage), root: config.folder)
            } else {
                try Workloads(
                    config, only: Set(kinds),
                    executable: Bundle.main.executablePath ?? "hncontract", log: call.log
                ).report(on: bench ?? Bench())
            }
        if let file = call.value(.compare), call.has(.coverage) { try report.annotate(from: file) }
        if let file = call.value(.save), !report.measurements.isEmpty {
            // Otherwise the next run would pass against the figures that this one has failed with.
            let isOwnBase = call.value(.compare).map(Paths.absolute) == Paths.absolute(file)
            if isOwnBase, report.verdict == .failed {
                report.summary += " \(file) was left as it is, since the run failed."
            } else {
                try report.saveMeasurements(to: file)
                report.summary += " Saved to \(file)."
            }
        }
        return try call.outputs.finish(report)
    }

    private static func scraper(named name: String, in config: Config) throws -> Scraper {
        let commands = config.scrapers.filter { $0.command != nil }
        if let scraper = commands.first(where: { $0.name == name }) { return scraper }
        guard !config.scraperNames.contains(name) else {
            throw InputError("--only: the scraper \(name) has no \"command\", and only commands are measured")
        }
        let known = BudgetPlan.Kind.allCases.map(\.rawValue) + commands.map(\.name)
        throw InputError("--only: \"\(name)\" is no kind of budget and no scraper\(hint(for: name, among: known))")
    }

    private static let only = Option(
        name: "only", value: "NAME", help: "Measure just this scraper, or this kind",
        choices: BudgetPlan.Kind.allCases.map(\.rawValue), isRepeatable: true)
    private static let page = Option(
        name: "page", value: "PATH", help: "Also measure parsing this page or folder", isRepeatable: true)
    private static let peakMemory = Option(
        name: "peak-memory", value: "FILE", help: "Only print the bytes by which parsing this page raises peak memory")
}

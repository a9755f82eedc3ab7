import Budgets
import Checks
import Findings
import Foundation
import HNCSupport

extension Command {
    static let budgets = Command(
        name: "budgets", summary: "Measure speed and memory, or line coverage, against their budgets",
        options: [kind, page, .save, .compare, .coverage, peakMemory] + Option.reporting
    ) { call in
        if let path = call.value(peakMemory) {
            try Console.say("\(try Workloads.peakMemory(ofParsing: path))")
            return 0
        }
        var config = try call.config()
        config.budgets.pages += call.values(page)
        let bench = try call.value(.compare).map { file in
            try Bench().comparing(with: file, slowdown: config.budgets.slowdown)
        }
        guard !call.has(.coverage) || !(call.has(kind) || call.has(page)) else {
            throw call.usage("--coverage measures nothing else")
        }
        try call.value(.save).map(Report.requireRoomForMeasurements(in:))
        var report =
            if call.has(.coverage) {
                try CoverageBudget.report(config.coverage, reports: call.values(.coverage), root: config.folder)
            } else {
                try Workloads(
                    config.budgets, only: Set(call.choices(kind)),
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
            }
        }
        return try call.outputs.finish(report)
    }

    private static let kind = Option(
        name: "only", value: "KIND", help: "Measure just these", choices: BudgetPlan.Kind.allCases.map(\.rawValue),
        isRepeatable: true)
    private static let page = Option(
        name: "page", value: "PATH", help: "Also measure parsing this page or folder", isRepeatable: true)
    private static let peakMemory = Option(
        name: "peak-memory", value: "FILE", help: "Only print the bytes by which parsing this page raises peak memory")
}

import Checks
import Findings
import Foundation
import HNCSupport

extension Command {
    static let ci = Command(
        name: "ci", summary: "Run scan, check, boundaries and budgets, with one verdict",
        explanation:
            "It runs those that the config declares, and never contacts HN. To check a saved or a live page, use check.",
        options: [base, .compare, .coverage] + Option.reporting
    ) { call in
        guard !call.has(base) || !call.has(.compare) else { throw call.usage("give --base or --compare, not both") }
        var run = CIRun(
            config: try call.config(), configPath: call.value(.config),
            executable: Bundle.main.executablePath ?? "hncontract", log: call.log)
        run.savedRun = call.value(.compare)
        run.coverageReports = call.values(.coverage)
        var notices: [Finding] = []
        if let checkout = call.value(base) {
            guard Files.isFolder(checkout) else { throw InputError(file: checkout, "it is no folder") }
            let path = Paths.join(checkout, call.configPathFromRoot)
            do {
                run.base = try Config(path: path)
            } catch {
                // The change that first adds hncontract has such a base.
                notices = [Finding(.run.member("base"), .note, "nothing was compared with the base: \(error)")]
            }
        }
        var report = try run.report()
        if let checkout = call.value(base).map(Paths.absolute),
            !Paths.isInside(Paths.absolute(run.config.folder), checkout),
            report.findings.filter(\.isError).compactMap(\.file).contains(where: { file in
                Paths.isInside(Paths.absolute(file), checkout)
            })
        {
            throw call.usage("--base lies among the files that are checked; put it elsewhere, as in .hncontract/base")
        }
        report.notices += notices
        return try call.outputs.finish(report)
    }

    private static let base = Option(
        name: "base", value: "FOLDER", help: "A checkout of the base, to compare snapshots and speed with")
}

import Checks

extension Command {
    static let check = Command(
        name: "check", operands: "[PATH… | --live [ROUTE…]]", operandCount: 0...Int.max,
        summary: "Check the fixtures, or saved pages, or live ones",
        options: [.only, .baseline, .live] + Option.fetching + [snapshotsFolder] + Option.reporting
    ) { call in
        let outputs = try Outputs(call)
        var config = try call.config()
        if let folder = call.value(snapshotsFolder) { config.store.snapshotsFolder = folder }
        if call.has(.live) {
            return try await Interrupt.cancelling { [config] in
                let code = try outputs.finish(await call.liveReport(config))
                return Task.isCancelled ? Interrupt.exitCode : code
            }
        }
        try call.refuseFetchingOptions()
        let only = Set<CheckKind>(try call.choices(.only))
        guard call.operands.isEmpty else {
            return try outputs.finish(
                Checker(config).check(paths: call.operands, baseline: call.values(.baseline), only: only))
        }
        guard !call.has(.baseline) else { throw call.usage("--baseline needs pages to check, or --live") }
        var report = try Checker(config).checkFixtures(only: only)
        if let folder = call.value(snapshotsFolder) {
            report.summary += " The snapshots compared are those in \(folder)."
        }
        return try outputs.finish(report)
    }

    private static let snapshotsFolder = Option(
        name: "snapshots", value: "FOLDER", help: "Compare with the snapshots in this folder, such as another branch's")
}

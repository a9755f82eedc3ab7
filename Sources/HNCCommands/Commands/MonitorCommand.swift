import Checks
import Findings
import HNCMonitoring
import HNCSupport

extension Command {
    static let monitor = Command(
        name: "monitor", operands: "--state FILE [ROUTE…]", operandCount: 0...Int.max,
        summary: "Check live pages, and alert when their state changes",
        options: [state, dryRun, patience, .only, .baseline, .live] + Option.fetching + Option.reporting
    ) { call in
        let outputs = try Outputs(call)
        let config = try call.config()
        guard let path = call.value(state) else { throw call.usage("--state FILE is missing") }
        let stored = try MonitorState.read(path)
        let hours = try call.number(patience, in: Config.patiences) ?? config.inconclusiveHours
        let monitor = try Monitor(environment: call.environment, patience: Int(hours * 3600), courier: call.courier)
        if monitor.channelNames.isEmpty {
            Console.error("warning: neither GITHUB_TOKEN nor a webhook is set, so nobody will be alerted")
        }

        return try await Interrupt.cancelling {
            var report = try await call.liveReport(config)
            try Task.checkCancellation()
            if call.has(dryRun) {
                report.checks.append(Check("dry run", [monitor.preview(report, state: stored)]))
                return try outputs.finish(report)
            }
            // Once begun, delivery runs to its end, so that the state says what was sent.
            let (next, failures) = try await Task { [report] in try await monitor.deliver(report, state: stored) }.value
            try next.write(to: path)
            report.checks += failures
            return try outputs.finish(report)
        }
    }

    private static let state = Option(name: "state", value: "FILE", help: "What the monitor remembers between runs")
    private static let dryRun = Option(name: "dry-run", help: "Say what would be sent; send nothing and keep no state")
    private static let patience = Option(
        name: "inconclusive-hours", value: "HOURS", help: "Alert after this long without a look (default: 24)")
}

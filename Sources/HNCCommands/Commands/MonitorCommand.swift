import Checks
import Findings
import HNCContracts
import HNCMonitor
import HNCSupport

extension Command {
    static let monitor = Command(
        name: "monitor", operands: "--state FILE [ROUTE…]", operandCount: 0...Int.max,
        summary: "Check live pages, and alert when their state changes",
        options: [.state, dryRun, patience, .only, .baseline, .live, .apiURL] + Option.fetching + Option.reporting
    ) { call in
        let config = try call.config()
        guard let path = call.value(.state) else { throw call.usage("--state FILE is missing") }

        let hours = try call.number(patience, in: MonitorSettings.patiences) ?? config.monitor.inconclusiveHours
        let monitor = try Monitor(
            environment: call.environment, scope: scope(of: call), patience: Int(hours * 3600),
            retryingClient: call.retryingClient)
        if monitor.channelNames.isEmpty {
            Console.error("warning: neither GITHUB_TOKEN nor a webhook is set, so nobody will be alerted")
        }

        let file = StateFile(path: path)
        let lock = call.has(dryRun) ? nil : file.lock()
        defer { lock?.release() }
        let (stored, stateWarning) = try file.load(setsAside: !call.has(dryRun))

        return try await Interrupt.cancelling {
            var state = stored ?? MonitorState()
            var report = try await look(call, config, state: &state).withoutSecrets
            try Task.checkCancellation()
            if call.has(dryRun) {
                report.checks.append(Check("dry run", monitor.preview(report, state: state)))
            } else {
                // Once begun, delivery runs to its end, so that no message need be repeated.
                let delivery = Task.onLargeStacks { [report, state] in
                    try await monitor.deliver(report, state: state, store: file)
                }
                let (next, failures) = try await delivery.value
                report.checks += failures
                if let problem = file.problem(after: next) {
                    report.checks.append(
                        Check(
                            "state", [Finding(.monitor.member("state"), .error, "the state was not saved: \(problem)")])
                    )
                }
            }
            report.notices += [stateWarning].compactMap(\.self)
            return try call.outputs.finish(report)
        }
    }

    /// It fetches nothing while HN's `Retry-After` lasts.
    private static func look(_ call: Invocation, _ config: Config, state: inout MonitorState) async throws -> Report {
        let routes = try call.routes(config)
        let pause = (state.notBefore ?? 0) - Platform.unixSeconds
        guard pause <= 0 else {
            let message = "could not look: HN has asked to be left alone for \(pause) s more"
            var check = Check.inconclusive("fetch", rule: .liveUnavailable, file: nil, message)
            check.routes = LiveCheck.keys(of: routes)
            return Report([check], summary: "Checked 0 live pages.")
        }
        let checker = call.checker(config)
        var live = try call.liveCheck(by: checker)
        var report = try await live.run(routes: routes)
        state.pause(for: live.requestedPause, from: Platform.unixSeconds)
        try checker.markSetupFailures(in: &report)
        report = config.disowningExample(in: report)
        if config.scanPaths != nil, call.has(.only) {
            report.notices.append(Finding(.monitorPartial, .note, "--only leaves out the scan of your source"))
        }
        return config.monitor.alertOn == .affected ? report.withoutHarmlessDrift : report
    }

    private static func scope(of call: Invocation) throws -> MonitorScope {
        let isSignedIn = Secrets.Variable.cookie.value(in: call.environment) != nil
        return MonitorScope(
            setting: [call.configPathFromRoot] + call.values(.baseline) + (isSignedIn ? ["signed in"] : []),
            routes: call.operands, kinds: try call.checkKinds().map(\.rawValue))
    }

    private static let dryRun = Option(name: "dry-run", help: "Say what would be sent; send nothing and keep no state")
    private static let patience = Option(
        name: "inconclusive-hours", value: "HOURS", help: "Alert after this long without a look (default: 24)")
}

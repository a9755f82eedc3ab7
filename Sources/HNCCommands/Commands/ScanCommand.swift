import Checks
import Findings
import HNCContracts
import HNCMonitor
import HNCRun
import HNCScan
import HNCSupport

extension Command {
    static let scan = Command(
        name: "scan", operands: "[PATH…]", operandCount: 0...Int.max,
        summary: "Find and mend dead selectors in your source code",
        explanation: "It reads the code, and runs nothing.",
        options: [diff, fix, .markup, page, liveNow] + Option.fetching + Option.reporting
    ) { call in
        let config = try call.config()
        if call.has(diff), let other = ([fix] + Option.reporting).first(where: call.has) {
            throw call.usage("--diff prints a patch, so it cannot go with \(other.flag)")
        }
        if !call.has(liveNow) { try call.refuseFetchingOptions() }
        let paths = call.operands.isEmpty ? config.scanPaths ?? ["."] : call.operands
        let now = try ObservedPages(since: call.markup() ?? .current) { config.store.currentPages }
        let passedOver = try call.values(page).flatMap { try now.add(contentsOf: $0, in: config.store) }
        let unseen = call.has(liveNow) ? try await fetch(into: now, call, config) : []
        // As `ci` does, so that what it calls mendable is mended.
        if ![.markup, page, liveNow].contains(where: call.has) {
            for page in config.store.currentPages { try now.add(page) }
            now.keepOnlyChanged()
        }

        let isDeclared = call.operands.isEmpty && config.scanPaths != nil
        var result = try SourceScan(now: now, isDeclared: isDeclared).run(on: paths) { done, total in
            if total >= filesForProgress { StatusLine.show(done, of: total) }
        }
        guard !result.isEmpty else { throw InputError(result.emptiness) }
        if call.has(fix) { result.fix() }
        var report = result.report()
        report.checks += unseen
        report.notices += passedOver + config.store.reading.notices + (call.has(.verbose) ? result.soundSelectors : [])
        guard call.has(diff) else { return try call.outputs.finish(report) }
        let base = Patch.base(of: result.patches)
        try Console.print(result.patches.flatMap { $0.diff(from: base) } + result.suggestions)
        Console.error(report.summary + (base == "." ? "" : " Apply the patch in \(base)."))
        return report.verdict.exitCode
    }

    /// Fetches what `check --live` does. Returns the checks of the pages that could not be seen or read.
    private static func fetch(into observedPages: ObservedPages, _ call: Invocation, _ config: Config) async throws
        -> [Check]
    {
        let pipeline = try PagePipeline(Checker(config).pageChecker(only: [.drift], baseline: []))
        var live = try LiveCheck(pipeline, client: call.client(config), failedPages: nil, log: call.log)
        let report = try await live.run(routes: config.live.routes ?? [])
        for page in live.pages { try observedPages.add(page) }
        return report.checks.filter { check in
            check.verdict == .inconclusive || check.findings.contains { $0.id == .pageUnknown }
        }
    }

    private static let filesForProgress = 500
    private static let diff = Option(
        name: "diff", help: "Print the repairs as a patch, and the suggestions as comments")
    private static let fix = Option(name: "fix", help: "Write the repairs into the files")
    private static let page = Option(
        name: "page", value: "FILE", help: "Also find the lines that this saved page breaks", isRepeatable: true)
    private static let liveNow = Option(name: "live", help: "Also find the lines that HN's live pages break")
}

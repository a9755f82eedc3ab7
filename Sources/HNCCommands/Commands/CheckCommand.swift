import Checks
import Findings
import HNCContracts
import HNParser

extension Command {
    static let check = Command(
        name: "check", operands: "[PATH… | --live [ROUTE…]]", operandCount: 0...Int.max,
        summary: "Check pages, and your scrapers on them",
        explanation:
            "Without operands, the pages are your fixtures. In a CI job use ci, which also checks boundaries and budgets.",
        options: [.only, .baseline, .live, .apiURL] + Option.fetching + [snapshotsFolder] + replayOptions
            + Option.reporting
    ) { call in
        var config = try call.config()
        if let folder = call.value(snapshotsFolder) { config.store.borrowSnapshots(from: folder) }
        let request = try replayedRequest(call)
        if call.has(.live) {
            return try await Interrupt.cancelling { [config] in
                let routes = try call.routes(config)
                var live = try call.liveCheck(by: call.checker(config))
                let code = try call.outputs.finish(config.disowningExample(in: await live.run(routes: routes)))
                return Task.isCancelled ? Interrupt.exitCode : code
            }
        }
        try call.refuseFetchingOptions()
        let only = try call.checkKinds()
        guard call.operands.isEmpty else {
            let report = try call.checker(config).report(
                onPagesAt: call.operands, baseline: call.values(.baseline), only: only, answering: request)
            return try call.outputs.finish(config.disowningExample(in: report))
        }
        guard !call.has(.baseline) else { throw call.usage("--baseline needs pages to check, or --live") }
        var report = try call.checker(config).checkFixtures(only: only)
        if let folder = call.value(snapshotsFolder) {
            report.summary += " The snapshots compared are those in \(folder)."
        }
        return try call.outputs.finish(config.disowningExample(in: report))
    }

    private static let snapshotsFolder = Option(
        name: "snapshots", value: "FOLDER", help: "Compare with the snapshots in this folder, such as another branch's")
    private static let route = Option(name: "route", value: "ROUTE", help: "The route that a saved page must be of")
    private static let fetched = Option(
        name: "fetched", value: "TIME", help: "With --route: when it was fetched, so that a stale list fails")
    private static let expectComments = Option(name: "expect-comments", help: "With --route: it must show comments")
    private static let replayOptions = [route, fetched, expectComments]

    /// What a live run knew about a page that it kept.
    private static func replayedRequest(_ call: Invocation) throws -> PageRequest? {
        guard let given = replayOptions.first(where: call.has) else { return nil }
        guard !call.has(.live), !call.operands.isEmpty else { throw call.usage("\(given.flag) needs a saved page") }
        guard let typed = call.value(route) else { throw call.usage("\(given.flag) needs --route") }
        var request = PageRequest(try Route(requesting: typed))
        request.expectsComments = call.has(expectComments)
        if let text = call.value(fetched) {
            request.time = Labels.time(in: text)
            if request.time == nil { throw call.usage("--fetched must be a time such as 2026-11-10T20:00:00Z") }
        }
        return request
    }
}

import Checks
import Findings
import Foundation
import HNCMonitor
import HNCRun
import HNCSupport
import HNParser

/// What the commands that use the network share.
extension Invocation {
    func timeout(_ config: Config) throws -> Double {
        try number(.timeout, in: LiveSettings.timeouts) ?? config.live.timeout
    }

    func client(_ config: Config) throws -> PoliteClient {
        try PoliteClient(
            base: Endpoint(value(.baseURL) ?? config.live.baseURL ?? Link.origin, named: "the base URL"),
            cookie: Secrets.Variable.cookie.value(in: environment), timeout: timeout(config),
            transport: SessionTransport.logging(to: log), log: log)
    }

    /// A webhook's URL is its secret, so these requests are logged without one.
    var retryingClient: RetryingClient {
        RetryingClient(
            transport: SessionTransport.logging(to: log, showingPaths: false),
            now: { Platform.unixSeconds })
    }

    /// Empty for the default ones.
    func routes(_ config: Config) throws -> [Route] {
        try operands.isEmpty ? config.live.routes ?? [] : operands.map(Route.init(requesting:))
    }

    func liveReport(_ config: Config) async throws -> Report {
        let routes = try routes(config)
        let client = try client(config)
        let checker = Checker(config, progress: log.progress)
        let pageChecker = try checker.pageChecker(only: checkKinds(), baseline: values(.baseline))
        let failedPages = FailedPages(configOptions: words(of: .config), checkOptions: words(of: .only, .baseline))
        let sources = try config.sourceCheck(only: checkKinds())
        var check = LiveCheck(
            pageChecker, client: client, failedPages: failedPages, observedPages: sources?.observedPages, log: log)
        var report = try await check.run(routes: routes)
        // Without a page, a line that the history finds dead would be taken for news from HN.
        if report.checks.contains(where: { check in check.verdict != .inconclusive }) { try sources?.add(to: &report) }
        let pages = check.fetched.compactMap { page in
            RealPage(page.bytes, named: "/\(page.request.route)", at: page.request.route)
        }
        if !pages.isEmpty { try checker.addRuns(to: &report, only: checkKinds(), on: pages) }
        return report
    }

    func refuseFetchingOptions() throws {
        if let option = Option.fetching.first(where: has) { throw usage("\(option.flag) needs --live") }
    }
}

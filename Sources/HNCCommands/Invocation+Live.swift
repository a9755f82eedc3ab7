import Checks
import Findings
import Foundation
import HNCContracts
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

    /// It never gets the cookie. A stand-in for the site is never paired with the real API unasked.
    func api(beside site: PoliteClient, _ config: Config) throws -> FirebaseClient {
        let fallback = site.base.isLoopback ? site.base.appending("v0/").absoluteString : FirebaseClient.defaultBase
        return FirebaseClient(
            base: try Endpoint(value(.apiURL) ?? fallback, named: "--api-url"), timeout: try timeout(config),
            transport: SessionTransport.logging(to: log))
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

    func liveCheck(by checker: Checker) throws -> LiveCheck {
        let config = checker.config
        let client = try client(config)
        let pipeline = try checker.pipeline(only: checkKinds(), baseline: values(.baseline))
        let failedPages = FailedPages(incident: incidentSteps(config), checkOptions: words(of: .only, .baseline))
        let api = config.live.asksAPI ? try api(beside: client, config) : nil
        return LiveCheck(pipeline, client: client, api: api, failedPages: failedPages, log: log)
    }

    private func incidentSteps(_ config: Config) -> IncidentSteps {
        var steps = IncidentSteps()
        steps.scansSource = config.scanPaths != nil
        steps.runsPrograms = !config.runScrapers.isEmpty
        steps.hasScrapers = !config.contractNames.isEmpty
        steps.hasOutputSnapshots = config.scraperNames.contains { name in
            OutputSnapshots.areStarted(for: name, in: config.store.outputsFolder)
        }
        return steps
    }

    func refuseFetchingOptions() throws {
        if let option = (Option.fetching + [.apiURL]).first(where: has) { throw usage("\(option.flag) needs --live") }
    }
}

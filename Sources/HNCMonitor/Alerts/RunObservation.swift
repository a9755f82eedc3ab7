import Findings
import HNCSupport

/// What one run saw.
struct RunObservation {
    private static let lineLength = 300

    /// The failures, by their fingerprints.
    private(set) var causes: [String: Cause] = [:]
    /// Their order in the report.
    private(set) var order: [String] = []
    private(set) var seenRoutes: Set<String> = []
    /// With the reason.
    private(set) var unseenRoutes: [String: String] = [:]

    /// The routes of the API's checks that could not be made.
    private var routesWithoutAPI: Set<String> = []

    let scope: MonitorScope

    init(_ report: Report, scope: MonitorScope = MonitorScope(), standing: [String: Cause] = [:]) {
        self.scope = scope
        // A scraper that cannot be judged on a broken page has not kept us from seeing that page.
        let failedRoutes = Set(report.checks.filter { $0.verdict == .failed }.flatMap(\.routes))
        var isCodeUnjudged = false
        for (check, impact) in zip(report.checks, report.impacts) {
            let routes = check.routes.isEmpty ? [""] : check.routes
            seenRoutes.formUnion(routes)
            if check.verdict == .inconclusive, check.routes.isEmpty, check.hasRunCode, !failedRoutes.isEmpty {
                isCodeUnjudged = true
            } else if check.verdict == .inconclusive {
                for route in routes where !failedRoutes.contains(route) {
                    unseenRoutes[route] = check.findings.first.map(Self.line) ?? check.name
                }
            }
            for finding in check.findings where finding.isError {
                let key = scope.key(for: finding.fingerprint, among: standing)
                if causes[key] == nil { order.append(key) }
                let event: Event = finding.id == .scraperSetup ? .setup : .broken
                let first = Cause(event: event, routes: [], line: Self.line(for: finding), impact: impact, scope: scope)
                causes[key, default: first].routes.formUnion(routes)
            }
        }
        seenRoutes.subtract(unseenRoutes.keys)
        if isCodeUnjudged { seenRoutes.remove("") }
        routesWithoutAPI = Set(
            report.notices.filter { $0.id == .apiUnseen }.compactMap(\.route)
                + unseenRoutes.keys.map(Check.routeOfAPI(for:)))
        // What is about the user's own code is told first, and so is not cut off.
        order =
            order.filter { causes[$0]?.impact == .affected }
            + order.filter { causes[$0]?.impact != .affected }
    }

    /// True if a failure that this run did not find is over. Not seeing it is no recovery.
    func ends(_ cause: Cause) -> Bool {
        guard scope.checksAll(of: cause.scope) else { return false }
        // What has no route, such as a dead line, rests on all the pages that its monitor fetches.
        guard scope.hasRoutes(of: cause.scope) else {
            return !cause.routes.subtracting([""]).isDisjoint(with: seenRoutes)
        }
        guard cause.routes.isDisjoint(with: seenRoutes) else { return true }
        // Its routes are no longer monitored, unless another failure has kept the run from reaching them.
        return cause.routes.isDisjoint(with: routesWithoutAPI.union(unseenRoutes.keys)) && !seenRoutes.isEmpty
            && causes.isEmpty
    }

    /// True for an unseen route that is another monitor's, and that this run has not seen either.
    func leavesOpen(blindness cause: Cause) -> Bool {
        let isOwn = scope.hasRoutes(of: cause.scope) && scope.checksAll(of: cause.scope)
        return !isOwn && (cause.routes.isDisjoint(with: seenRoutes) || !scope.checksAll(of: cause.scope))
    }

    private static func line(for finding: Finding) -> String {
        let place = finding.line.map { "\(finding.file ?? ""):\($0): " } ?? ""
        let advice = finding.suggestion.map { " (try \($0))" } ?? ""
        return (place + finding.message + advice).printable.clipped(to: lineLength)
    }
}

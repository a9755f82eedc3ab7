import Findings
import HNCContracts

/// One fetch, checked.
struct Look {
    let visit: Visit
    var checks: [Check]
    var page: SourcePage
    let request: PageRequest
    /// What the fetch before it failed by. Nil for a first fetch.
    var earlierFailure: Finding?

    /// The visit's key without the name of a signed-in reader, which must reach no kept file.
    var key: String { Visit(route: request.route, isFollowUp: visit.isFollowUp).key }

    var firstError: Finding? { checks.firstError }

    /// A scraper that could not be judged says nothing against the page.
    var hasSoundMarkup: Bool { firstError == nil && checks.allSatisfy { $0.verdict == .passed || $0.code != nil } }

    /// The checks, each with the route that it speaks for.
    var markedChecks: [Check] {
        checks.map { check in
            var marked = check
            marked.routes = [check.isOfAPI ? Check.routeOfAPI(for: visit.key) : visit.key]
            for index in marked.findings.indices where marked.findings[index].file != nil {
                marked.findings[index].route = visit.key
            }
            return marked
        }
    }
}

extension [Check] {
    var firstError: Finding? { flatMap(\.findings).first(where: \.isError) }
}

extension Check {
    /// A route may be seen while the API is not, so the monitor knows the two apart.
    static func routeOfAPI(for route: String) -> String { "api of \(route)" }
}

import Findings
import HNCContracts
import HNCScan
import HNCSupport
import HNModel
import HNParser

/// Checks fetched pages. A failure counts only if a second fetch shows one too.
package struct LiveCheck {
    /// A page to fetch.
    private struct Visit {
        let route: Route
        var expectsComments = false
        /// True for a page that the front page leads to, which is another on each run.
        var isFollowUp = false
        /// The part of the API's remaining items that it may have.
        var shareOfAPI = 1.0

        /// What the monitor knows it by.
        var key: String { isFollowUp ? route.path : route.canonical.description }
        var name: String { Recording.name(for: route) }
        var file: String { "/\(route)" }
    }

    /// One fetch, checked.
    private struct Look {
        var checks: [Check]
        var page: SourcePage
        let request: PageRequest
        /// The visit's key without the name of a signed-in reader, which must reach no kept file.
        let key: String

        var firstError: Finding? { checks.flatMap(\.findings).first(where: \.isError) }
    }

    /// A thread with fewer comments may have them all hidden.
    private static let busyThreadSize = 10
    private static let usualGroups: [ItemGroup] = [.stories, .story, .comments, .user]
    private static let followUpKeys = ["item", "user"]

    private var client: PoliteClient
    private var api: APIWitness?
    private let pipeline: PagePipeline
    private let failedPages: FailedPages?
    private let log: Log
    private var pagesRead = 0
    private var kept: [IncidentSteps.Kept] = []
    private var passed: [SourcePage] = []
    /// Those that counted.
    package private(set) var pages: [SourcePage] = []

    /// With no `api`, pages are not compared with one. With no `failedPages`, none is kept.
    package init(
        _ pipeline: PagePipeline, client: PoliteClient, api: FirebaseClient? = nil, failedPages: FailedPages?, log: Log
    ) {
        self.api = pipeline.checker.kinds.contains(.invariants) ? api.map(APIWitness.init) : nil
        self.pipeline = pipeline
        self.client = client
        self.failedPages = failedPages
        self.log = log
    }

    /// The seconds for which the site has asked to be left alone.
    package var requestedPause: Double? { client.requestedPause }

    /// With no routes, it checks the main lists, and the front page's busiest thread and its author. The pinned routes
    /// are always checked too.
    package mutating func run(routes chosen: [Route]) async throws -> Report {
        let routes = chosen.isEmpty ? Route.monitored : chosen
        let visited = routes.map(\.canonical)
        let routesOfPins = try pipeline.checker.pins.map { try Route(requesting: $0.route.description) }
        let pinned = routesOfPins.filter { !visited.contains($0) }
        var queue = (routes + pinned).map { Visit(route: $0) }[...]
        var checks: [Check] = []
        var notices: [Finding] = []
        while var visit = queue.popFirst() {
            let leadsOn = chosen.isEmpty && visit.route == Route("news")
            visit.shareOfAPI = Self.share(
                of: visit.route, before: queue.map(\.route) + (leadsOn ? [Route("item")] : []))
            do {
                var look = try await confirmedLook(visit)
                let notice = unseenAPI(in: look, of: visit)
                if let notice { notices.append(notice) }
                if look.firstError == nil { discardKeptPages(of: visit, after: &look, lacksAPI: notice != nil) }
                checks += look.checks.map { Self.marked($0, asOf: visit) }
                pages.append(look.page)
                if look.checks.allSatisfy({ $0.verdict == .passed }) { passed.append(look.page) }
                try pipeline.observe(look.page)
                if leadsOn { queue += Self.visits(following: look.page).filter { !pinned.contains($0.route) } }
            } catch let reason as PoliteClient.Unavailable {
                var message = "could not look at \(visit.file): \(reason)"
                if client.stop != nil, !queue.isEmpty {
                    message += "; stopped, with \(counted(queue.count, "page")) left"
                }
                var check = Check.inconclusive("fetch \(visit.route)", rule: .liveUnavailable, file: nil, message)
                check.routes = [visit.key] + (client.stop == nil ? [] : queue.map(\.key))
                if leadsOn { check.routes += Self.followUpKeys }
                checks.append(check)
                if client.stop != nil { break }
            } catch is CancellationError {
                let message = "interrupted before \(visit.file) was checked"
                checks.append(
                    .inconclusive("fetch \(visit.route)", rule: .live.member("interrupted"), file: nil, message))
                break
            }
        }
        // A run that saw nothing says nothing of what an earlier one kept.
        if failedPages != nil, !pages.isEmpty {
            PassedPages(besideFailedPagesIn: FailedPages.folder).replace(with: kept.isEmpty ? [] : passed)
        }
        var report = try report(of: checks, areRoutesOurs: chosen.isEmpty)
        report.notices += notices
        report.steps = failedPages?.incident.lines(for: kept, pins: pipeline.checker.pins) ?? []
        return report
    }

    private static func share(of route: Route, before later: [Route]) -> Double {
        let own = APIWitness.weight(of: route)
        return own == 0 ? 0 : Double(own) / Double(later.map(APIWitness.weight(of:)).reduce(own, +))
    }

    /// A warning, if the page has rows and the API told nothing of them.
    private func unseenAPI(in look: Look, of visit: Visit) -> Finding? {
        guard let api, !look.checks.contains(where: \.isOfAPI), let page = look.page.model, !page.idsWorthAsking.isEmpty
        else { return nil }
        let reason = api.failure?.description ?? "it gave nothing for the page's items"
        var finding = Finding(
            .apiUnseen, .warning, file: visit.file, "not compared with HN's API: \(reason)", cause: "")
        finding.route = Check.routeOfAPI(for: visit.key)
        return finding
    }

    private func report(of checks: [Check], areRoutesOurs: Bool) throws -> Report {
        guard !checks.isEmpty else { throw InputError("nothing to check: no chosen check applies to these routes") }
        let description = counted(pagesRead, "live page")
        let unseenCount = checks.count { $0.verdict == .inconclusive }
        // Without a page, a line that the history finds dead would be taken for news from HN.
        guard unseenCount < checks.count else { return try Report(checks, on: description) }
        // Routes that the user has chosen need not have every list, and ours have no poll or reply form.
        let due = areRoutesOurs && unseenCount == 0 ? Self.usualGroups : []
        return try pipeline.report(of: checks, on: description, demanding: .groups(due))
    }

    /// What `Check.routes` would hold in a run of these routes.
    package static func keys(of chosen: [Route]) -> [String] {
        (chosen.isEmpty ? Route.monitored : chosen).map { Visit(route: $0).key }
            + (chosen.isEmpty ? followUpKeys : [])
    }

    private static func marked(_ check: Check, asOf visit: Visit) -> Check {
        var marked = check
        marked.routes = [check.isOfAPI ? Check.routeOfAPI(for: visit.key) : visit.key]
        for index in marked.findings.indices where marked.findings[index].file != nil {
            marked.findings[index].route = visit.key
        }
        return marked
    }

    /// The busiest thread of the front page, and its author. What we cannot read of the page is taken from the API, since
    /// the same change may have reached threads too.
    private static func visits(following frontPage: SourcePage) -> [Visit] {
        let known = frontPage.apiItems.filter { _, item in item.title != nil && item.type != "job" && item.isShown }
        let read = frontPage.model?.stories ?? []
        let stories = (read.isEmpty ? known.keys.sorted().map { Story(id: $0) } : read).map { story in
            let author = story.author == Scrubber.readerName ? story.author : known[story.id]?.by ?? story.author
            return Story(id: story.id, author: author, commentCount: story.commentCount ?? known[story.id]?.descendants)
        }
        let others = stories.filter { $0.author != nil && $0.author != Scrubber.readerName }
        guard let busiest = others.max(by: { $0.commentCount ?? 0 < $1.commentCount ?? 0 }) else {
            return []
        }
        let isBusy = busiest.commentCount ?? 0 >= busyThreadSize
        let thread = Visit(route: Route("item?id=\(busiest.id)"), expectsComments: isBusy, isFollowUp: true)
        guard let author = try? Route(requesting: "user?id=\(busiest.author ?? "")") else { return [thread] }
        return [thread, Visit(route: author, isFollowUp: true)]
    }

    private mutating func confirmedLook(_ visit: Visit) async throws -> Look {
        let first = try await look(visit)
        pagesRead += 1
        guard let failure = first.firstError else { return first }

        log.progress("\(visit.file) failed; fetching it again to confirm")
        var second: Look
        do {
            second = try await look(visit)
        } catch var reason as PoliteClient.Unavailable {
            reason.description =
                "it failed once (\(failure.message)), and the second fetch could not confirm that: \(reason)"
            throw reason
        }
        if second.firstError == nil {
            let message = "\(visit.file) failed once and was healthy on a second fetch: \(failure.message)"
            second.checks.append(Check("confirm \(visit.name)", [Finding(.live.member("healed"), .warning, message)]))
        } else if let failedPages {
            second.page.apiUser = try await api?.user(on: second.page)
            let path = failedPages.keep(second.page, answering: second.request, key: second.key, for: &second.checks)
            if let path { kept.append(IncidentSteps.Kept(path: path, page: second.page)) }
        }
        return second
    }

    /// A look that was narrower or inconclusive speaks only against a kept page that fails the very same checks.
    private func discardKeptPages(of visit: Visit, after look: inout Look, lacksAPI: Bool) {
        guard let failedPages, !look.checks.isEmpty else { return }
        let isHealthy = failedPages.areAllChecksMade && look.checks.allSatisfy { $0.verdict == .passed }
        for page in failedPages.pages(of: look.request.route, key: look.key) {
            do {
                if (isHealthy && !(lacksAPI && page.hasItems)) || fails(page) { try page.remove() }
            } catch {
                let message = "\(visit.file) is healthy again, so do not accept its kept page: \(error)"
                look.checks[0].findings.append(Finding(.live.member("kept"), .warning, message))
            }
        }
    }

    private func fails(_ page: KeptPage) -> Bool {
        let checks = try? pipeline.checker.checks(
            of: SourcePage(contentsOf: page.path, reading: pipeline.checker.reading))
        return (checks ?? []).contains { $0.verdict == .failed }
    }

    private mutating func look(_ visit: Visit) async throws -> Look {
        log.progress("fetching \(visit.file)")
        var page = try await SourcePage(
            fetching: visit.route, by: &client, reading: pipeline.checker.reading, isForCheck: true)
        page.request?.expectsComments = visit.expectsComments
        page.apiItems = try await api?.items(for: page, share: visit.shareOfAPI) ?? [:]
        let start = Platform.steadySeconds
        defer { log.event("check", ["route": .string(visit.route.description), "ms": .milliseconds(since: start)]) }

        var checks = try pipeline.checker.checks(of: page)
        if client.isSignedIn, let model = page.model, model.signedInAs == nil, !checks.isEmpty {
            let message = "the page is signed out; the cookie may have expired"
            checks[0].findings.append(
                Finding(.live.member("signed-out"), .warning, file: visit.file, message, cause: ""))
        }
        let request = page.request ?? PageRequest(visit.route)
        let key = Visit(route: request.route, isFollowUp: visit.isFollowUp).key
        return Look(checks: checks, page: page, request: request, key: key)
    }
}

extension Check {
    /// A route may be seen while the API is not, so the monitor knows the two apart.
    static func routeOfAPI(for route: String) -> String { "api of \(route)" }
}

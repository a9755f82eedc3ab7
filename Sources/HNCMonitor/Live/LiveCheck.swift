import Findings
import HNCContracts
import HNCScan
import HNCSupport
import HNModel
import HNParser

/// Checks fetched pages. A failure counts only if a second fetch shows one too.
package struct LiveCheck {
    private static let usualGroups: [ItemGroup] = [.stories, .story, .comments, .user]
    private static let followUpKeys = ["item", "user"]

    private var client: PoliteClient
    private var api: APIWitness?
    private var pipeline: PagePipeline
    private let failedPages: FailedPages?
    private let log: Log
    private var pagesRead = 0
    /// The last of each visit.
    private var looks: [Look] = []
    /// One for each visit that brought no page.
    private var unseen: [Check] = []
    private var kept: [IncidentSteps.Kept] = []

    /// The last fetch of each route that brought a page.
    package var pages: [SourcePage] { looks.map(\.page) }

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
        try await fetch(chosen)
        let tested = try await checkByTests()
        var notices: [Finding] = []
        for index in looks.indices {
            let notice = unseenAPI(in: looks[index])
            if let notice { notices.append(notice) }
            looks[index] = settled(looks[index], lacksAPI: notice != nil)
            try pipeline.observe(looks[index].page)
        }
        // A run that saw nothing says nothing of what an earlier one kept.
        if failedPages != nil, !looks.isEmpty {
            let passed = looks.filter(\.hasSoundMarkup).map(\.page)
            PassedPages(besideFailedPagesIn: FailedPages.folder).replace(with: kept.isEmpty ? [] : passed)
        }
        pipeline = pipeline.withTests(startedAs: tested)
        var report = try report(of: looks.flatMap(\.markedChecks) + unseen, areRoutesOurs: chosen.isEmpty)
        report.notices += notices
        report.steps = failedPages?.incident.lines(for: kept, pins: pipeline.checker.pins) ?? []
        return report
    }

    private mutating func fetch(_ chosen: [Route]) async throws {
        let routes = chosen.isEmpty ? Route.monitored : chosen
        let visited = routes.map(\.canonical)
        let routesOfPins = try pipeline.checker.pins.map { try Route(requesting: $0.route.description) }
        let pinned = routesOfPins.filter { !visited.contains($0) }
        var queue = (routes + pinned).map { Visit(route: $0) }[...]
        while var visit = queue.popFirst() {
            let leadsOn = chosen.isEmpty && visit.route == Route("news")
            visit.shareOfAPI = Self.share(
                of: visit.route, before: queue.map(\.route) + (leadsOn ? [Route("item")] : []))
            do {
                var look = try await look(visit)
                pagesRead += 1
                if let failure = look.firstError { look = try await self.look(visit, againAfter: failure) }
                looks.append(look)
                if leadsOn { queue += Visit.all(following: look.page).filter { !pinned.contains($0.route) } }
            } catch let reason as PoliteClient.Unavailable {
                let lost = client.stop == nil ? [] : Array(queue)
                var check = Self.check(ofUnseen: visit, because: reason, leaving: lost)
                if leadsOn { check.routes += Self.followUpKeys }
                unseen.append(check)
                if client.stop != nil { return }
            } catch is CancellationError {
                return unseen.append(Self.interruption(of: "fetch \(visit.route)", before: visit.file))
            }
        }
    }

    /// A test takes long to start, so it gets all pages at once, and those that fail once more. Returns its scrapers.
    private mutating func checkByTests() async throws -> [Scraper] {
        guard let tests = pipeline.tests, !looks.isEmpty else { return [] }
        do {
            try Task.checkCancellation()
            var scrapers = try tests.scrapers(reading: pages)
            let firstChecks = try pages.map { try pipeline.checker.checks(of: $0, by: scrapers) }
            var suspects: [Int] = []
            for (index, checks) in firstChecks.enumerated() {
                guard let failure = checks.firstError else {
                    looks[index].checks += checks
                    continue
                }
                if try await fetchAgain(at: index, after: failure) { suspects.append(index) }
            }
            if !suspects.isEmpty { scrapers = try tests.scrapers(rereading: suspects.map { looks[$0].page }) }
            for index in suspects {
                looks[index].checks += try pipeline.checker.checks(of: looks[index].page, by: scrapers)
            }
            return scrapers
        } catch is CancellationError {
            for index in looks.indices {
                looks[index].checks.append(Self.interruption(of: "tests", before: "your parser"))
            }
            return []
        }
    }

    /// A page that has been fetched twice is left at that. False if the second fetch brings nothing.
    private mutating func fetchAgain(at index: Int, after failure: Finding) async throws -> Bool {
        let visit = looks[index].visit
        guard looks[index].earlierFailure == nil else { return true }
        do {
            looks[index] = try await look(visit, againAfter: failure)
            return true
        } catch let reason as PoliteClient.Unavailable {
            looks[index].checks = [Self.check(ofUnseen: visit, because: reason, leaving: [])]
            return false
        }
    }

    private static func check(ofUnseen visit: Visit, because reason: PoliteClient.Unavailable, leaving lost: [Visit])
        -> Check
    {
        var message = "could not look at \(visit.file): \(reason)"
        if !lost.isEmpty { message += "; stopped, with \(counted(lost.count, "page")) left" }
        var check = Check.inconclusive("fetch \(visit.route)", rule: .liveUnavailable, file: nil, message)
        check.routes = ([visit] + lost).map(\.key)
        return check
    }

    private static func interruption(of name: String, before subject: String) -> Check {
        let message = "interrupted before \(subject) was checked"
        return Check(
            name, [Finding(.live.member("interrupted"), .warning, message, cause: message)], isInconclusive: true)
    }

    private static func share(of route: Route, before later: [Route]) -> Double {
        let own = APIWitness.weight(of: route)
        return own == 0 ? 0 : Double(own) / Double(later.map(APIWitness.weight(of:)).reduce(own, +))
    }

    /// A warning, if the page has rows and the API told nothing of them.
    private func unseenAPI(in look: Look) -> Finding? {
        guard let api, !look.checks.contains(where: \.isOfAPI), let page = look.page.model, !page.idsWorthAsking.isEmpty
        else { return nil }
        let reason = api.failure?.description ?? "it gave nothing for the page's items"
        var finding = Finding(
            .apiUnseen, .warning, file: look.visit.file, "not compared with HN's API: \(reason)", cause: "")
        finding.route = Check.routeOfAPI(for: look.visit.key)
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

    private mutating func look(_ visit: Visit, againAfter failure: Finding) async throws -> Look {
        log.progress("\(visit.file) failed; fetching it again to confirm")
        var second: Look
        do {
            second = try await look(visit)
        } catch var reason as PoliteClient.Unavailable {
            reason.description =
                "it failed once (\(failure.message)), and the second fetch could not confirm that: \(reason)"
            throw reason
        }
        second.earlierFailure = failure
        if second.firstError != nil, failedPages != nil { second.page.apiUser = try await api?.user(on: second.page) }
        return second
    }

    /// Keeps a page that has failed twice, or discards what was kept of one that is healthy.
    private mutating func settled(_ last: Look, lacksAPI: Bool) -> Look {
        var look = last
        guard look.firstError == nil else {
            let path = failedPages?.keep(last.page, answering: last.request, key: last.key, for: &look.checks)
            if let path { kept.append(IncidentSteps.Kept(path: path, page: look.page)) }
            return look
        }
        if let failure = look.earlierFailure {
            let message = "\(look.visit.file) failed once and was healthy on a second fetch: \(failure.message)"
            look.checks.append(
                Check("confirm \(look.visit.name)", [Finding(.live.member("healed"), .warning, message)]))
        }
        discardKeptPages(after: &look, lacksAPI: lacksAPI)
        return look
    }

    /// A look that was narrower or inconclusive speaks only against a kept page that fails the very same checks.
    private func discardKeptPages(after look: inout Look, lacksAPI: Bool) {
        guard let failedPages, !look.checks.isEmpty else { return }
        let isHealthy = failedPages.areAllChecksMade && look.checks.allSatisfy { $0.verdict == .passed }
        for page in failedPages.pages(of: look.request.route, key: look.key) {
            do {
                if (isHealthy && !(lacksAPI && page.hasItems)) || fails(page) { try page.remove() }
            } catch {
                let message = "\(look.visit.file) is healthy again, so do not accept its kept page: \(error)"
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
        return Look(visit: visit, checks: checks, page: page, request: page.request ?? PageRequest(visit.route))
    }
}

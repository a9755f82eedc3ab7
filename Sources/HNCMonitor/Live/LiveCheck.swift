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

        /// What the monitor knows it by.
        var key: String { isFollowUp ? route.path : route.canonical.description }
        var name: String { Recording.name(for: route) }
        var file: String { "/\(route)" }

        /// The `key` without the name of a signed-in reader, which must reach no kept file.
        func key(asOf page: FetchedPage) -> String { Visit(route: page.request.route, isFollowUp: isFollowUp).key }
    }

    /// One fetch, checked.
    private struct Look {
        var checks: [Check]
        let fetched: FetchedPage

        var firstError: Finding? { checks.flatMap(\.findings).first(where: \.isError) }
    }

    /// A thread with fewer comments may have them all hidden.
    private static let busyThreadSize = 10
    private static let usualLists = ["stories", "story", "comments", "user"]
    private static let followUpKeys = ["item", "user"]

    private var client: PoliteClient
    private let pageChecker: PageChecker
    private let failedPages: FailedPages?
    private let observedPages: ObservedPages?
    private let log: Log
    private var pagesRead = 0
    /// The pages that counted.
    package private(set) var fetched: [FetchedPage] = []

    /// `failedPages` keeps the pages that fail, and `observedPages` is shown each page that counts.
    package init(
        _ pageChecker: PageChecker, client: PoliteClient, failedPages: FailedPages?, observedPages: ObservedPages?,
        log: Log
    ) {
        self.observedPages = observedPages
        self.pageChecker = pageChecker
        self.client = client
        self.failedPages = failedPages
        self.log = log
    }

    /// With no routes, it checks the main lists, and the front page's busiest thread and its author. The pinned routes
    /// are always checked too.
    package mutating func run(routes chosen: [Route]) async throws -> Report {
        let routes = chosen.isEmpty ? Route.monitored : chosen
        let pinned = try pageChecker.pins.map { pin in try Route(requesting: pin.route.description) }.filter { route in
            !routes.map(\.canonical).contains(route)
        }
        var queue = (routes + pinned).map { route in Visit(route: route) }[...]
        var checks: [Check] = []
        while let visit = queue.popFirst() {
            do {
                var look = try await confirmedLook(visit)
                if look.firstError == nil { discardKeptPages(of: visit, after: &look) }
                checks += look.checks.map { check in Self.marked(check, asOf: visit) }
                fetched.append(look.fetched)
                try observedPages?.add(look.fetched.bytes, named: "/\(look.fetched.request.route)", isLive: true)
                if chosen.isEmpty, visit.route == Route("news"), let page = look.fetched.page {
                    queue += Self.visits(following: page).filter { visit in !pinned.contains(visit.route) }
                }
            } catch let reason as PoliteClient.Unavailable {
                var message = "could not look at \(visit.file): \(reason)"
                if client.stop != nil, !queue.isEmpty {
                    message += "; stopped, with \(counted(queue.count, "page")) left"
                }
                var check = Check.inconclusive("fetch \(visit.route)", rule: .liveUnavailable, file: nil, message)
                check.routes = [visit.key] + (client.stop == nil ? [] : queue.map(\.key))
                if chosen.isEmpty, visit.route == Route("news") { check.routes += Self.followUpKeys }
                checks.append(check)
                if client.stop != nil { break }
            } catch is CancellationError {
                let message = "interrupted before \(visit.file) was checked"
                checks.append(
                    .inconclusive("fetch \(visit.route)", rule: .live.member("interrupted"), file: nil, message))
                break
            }
        }
        guard !checks.isEmpty else { throw InputError("nothing to check: no chosen check applies to these routes") }
        var report = Report(checks, summary: "Checked \(counted(pagesRead, "live page")).")
        let sawAll = checks.allSatisfy { check in check.verdict != .inconclusive }
        for (list, notice) in pagesRead > 0 ? pageChecker.idleScrapers(in: checks) : [] {
            // Routes that the user has chosen need not have every list, and ours have no poll or reply form.
            let isDue = list.map { list in chosen.isEmpty && sawAll && Self.usualLists.contains(list) } ?? true
            if isDue { report.checks.append(.unguarded(notice)) } else { report.notices.append(notice) }
        }
        report.requestedPause = client.requestedPause
        return report
    }

    /// What `Check.routes` would hold in a run of these routes.
    package static func keys(of chosen: [Route]) -> [String] {
        (chosen.isEmpty ? Route.monitored : chosen).map { route in Visit(route: route).key }
            + (chosen.isEmpty ? followUpKeys : [])
    }

    private static func marked(_ check: Check, asOf visit: Visit) -> Check {
        var marked = check
        marked.routes = [visit.key]
        for index in marked.findings.indices { marked.findings[index].isLive = marked.findings[index].file != nil }
        return marked
    }

    /// The busiest thread of the front page, and its author.
    private static func visits(following frontPage: Page) -> [Visit] {
        let others = frontPage.stories.filter { story in story.author != nil && story.author != Scrubber.readerName }
        guard let busiest = others.max(by: { left, right in left.commentCount ?? 0 < right.commentCount ?? 0 }) else {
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
        } else {
            failedPages?.keep(second.fetched, key: visit.key(asOf: second.fetched), for: &second.checks)
        }
        return second
    }

    /// A look that was narrower or inconclusive speaks only against a kept page that fails the very same checks.
    private func discardKeptPages(of visit: Visit, after look: inout Look) {
        guard let failedPages, !look.checks.isEmpty else { return }
        let isHealthy = failedPages.areAllChecksMade && look.checks.allSatisfy { $0.verdict == .passed }
        for page in failedPages.pages(of: look.fetched.request.route, key: visit.key(asOf: look.fetched)) {
            do {
                if isHealthy || fails(page) { try page.remove() }
            } catch {
                let message = "\(visit.file) is healthy again, so do not accept its kept page: \(error)"
                look.checks[0].findings.append(Finding(.live.member("kept"), .warning, message))
            }
        }
    }

    private func fails(_ page: KeptPage) -> Bool {
        let checks = try? pageChecker.checks(
            of: Files.read(page.path), named: page.path, file: page.path, answering: nil)
        return (checks ?? []).contains { $0.verdict == .failed }
    }

    private mutating func look(_ visit: Visit) async throws -> Look {
        log.progress("fetching \(visit.file)")
        var fetched = try await FetchedPage(visit.route, by: &client)
        fetched.request.expectsComments = visit.expectsComments
        let start = Platform.steadySeconds
        defer { log.event("check", ["route": .string(visit.route.description), "ms": .milliseconds(since: start)]) }

        let route = fetched.request.route
        var checks = try pageChecker.checks(
            of: fetched.bytes, named: Recording.name(for: route), file: "/\(route)", answering: fetched.request)
        if client.isSignedIn, let page = fetched.page, page.signedInAs == nil, !checks.isEmpty {
            let message = "the page is signed out; the cookie may have expired"
            checks[0].findings.append(
                Finding(.live.member("signed-out"), .warning, file: visit.file, message, cause: ""))
        }
        return Look(checks: checks, fetched: fetched)
    }
}

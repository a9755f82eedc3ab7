import Checks
import Findings
import HNCClient
import HNCRecordings
import HNCSupport
import HNModel
import HNParser

/// Checks fetched pages. A failure counts only if a second fetch shows one too.
package struct LiveCheck {
    /// A page to fetch.
    private struct Visit {
        let route: Route
        var expectsComments = false

        var name: String { Recording.name(forRoute: route.description) }
        var file: String { "/\(route)" }
    }

    /// One fetch, checked.
    private struct Look {
        var checks: [Check]
        /// Nil if the page is not HN's.
        let page: Page?
        let bytes: [UInt8]

        var firstError: Finding? { checks.flatMap(\.findings).first(where: \.isError) }
    }

    /// A thread with fewer comments may have them all hidden.
    private static let busyThreadSize = 10

    private var client: PoliteClient
    private let pageChecker: PageChecker
    private let evidence: Evidence
    private let log: Log
    private var pagesRead = 0

    package init(_ pageChecker: PageChecker, client: PoliteClient, evidence: Evidence, log: Log) {
        self.pageChecker = pageChecker
        self.client = client
        self.evidence = evidence
        self.log = log
    }

    /// With no routes, it checks the main lists, and the front page's busiest thread and its author.
    package mutating func run(routes chosen: [Route]) async throws -> Report {
        var queue = (chosen.isEmpty ? Route.monitored : chosen).map { route in Visit(route: route) }[...]
        var checks: [Check] = []
        while let visit = queue.popFirst() {
            do {
                let look = try await confirmedLook(visit)
                checks += look.checks
                if chosen.isEmpty, visit.route == Route("news"), let page = look.page {
                    queue += Self.visits(following: page)
                }
            } catch let reason as PoliteClient.Unavailable {
                var message = "could not look at \(visit.file): \(reason)"
                if client.stop != nil, !queue.isEmpty {
                    message += "; stopped, with \(counted(queue.count, "page")) left"
                }
                checks.append(.inconclusive("fetch \(visit.route)", rule: "live.unavailable", file: nil, message))
                if client.stop != nil { break }
            } catch is CancellationError {
                let message = "interrupted before \(visit.file) was checked"
                checks.append(.inconclusive("fetch \(visit.route)", rule: "live.interrupted", file: nil, message))
                break
            }
        }
        guard !checks.isEmpty else { throw InputError("nothing to check: no chosen check applies to these routes") }
        return Report(checks, summary: "Checked \(counted(pagesRead, "live page")).")
    }

    /// The busiest thread of the front page, and its author.
    private static func visits(following frontPage: Page) -> [Visit] {
        let others = frontPage.stories.filter { story in story.author != nil && story.author != Scrubber.readerName }
        guard let busiest = others.max(by: { left, right in left.commentCount ?? 0 < right.commentCount ?? 0 }) else {
            return []
        }
        let isBusy = busiest.commentCount ?? 0 >= busyThreadSize
        let thread = Visit(route: Route("item?id=\(busiest.id)"), expectsComments: isBusy)
        guard let author = try? Route(requesting: "user?id=\(busiest.author ?? "")") else { return [thread] }
        return [thread, Visit(route: author)]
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
            second.checks.append(Check("confirm \(visit.name)", [Finding("live.healed", .warning, message)]))
        } else {
            evidence.keep(second.bytes, named: visit.name, isRecordable: second.page != nil, for: &second.checks)
        }
        return second
    }

    /// The page is scrubbed before anything reads it, so no finding or command can repeat a secret.
    private mutating func look(_ visit: Visit) async throws -> Look {
        log.progress("fetching \(visit.file)")
        let bytes = Scrubber.scrub(try await client.page(visit.route).body, secrets: client.secrets)
        let start = Platform.steadySeconds
        defer { log.event("check", ["route": .string(visit.route.description), "ms": .milliseconds(since: start)]) }

        let checks = try pageChecker.checks(of: bytes, named: visit.name, file: visit.file)
        var look = Look(checks: checks, page: try? PageParser.parse(bytes), bytes: bytes)
        if let page = look.page, case let findings = routeFindings(of: page, visit), !findings.isEmpty {
            look.checks.append(Check("route \(visit.name)", findings))
        }
        return look
    }

    private func routeFindings(of page: Page, _ visit: Visit) -> [Finding] {
        var findings: [Finding] = []
        let lacksComments = visit.expectsComments && page.comments.isEmpty
        let lacksStories = Route.monitored.contains(visit.route) && page.stories.isEmpty
        if let expected = visit.route.kind, expected != page.kind {
            let message = "\(visit.file) should be a page of kind \(expected), and is \(page.kind)"
            findings.append(Finding("live.kind", .error, file: visit.file, message))
        } else if lacksComments || lacksStories {
            findings.append(
                Finding("live.empty", .error, file: visit.file, "\(visit.file) should have rows, and has none"))
        }
        if client.isSignedIn, page.signedInAs == nil {
            let message = "the page is signed out; the cookie may have expired"
            findings.append(Finding("live.signed-out", .warning, file: visit.file, message, cause: ""))
        }
        return findings
    }
}

import Findings
import HNClient
import HNModel
import HNParser
import Recordings
import Support

/// Checks fetched pages. A failure counts only if a second fetch shows one too.
package struct LiveCheck {
    private static let keptFolder = ".hncontract/failed"

    private var client: PoliteClient
    private let inspector: Inspector
    private let log: Log
    /// The options that `record` and `check` need to see a kept page as this run did.
    private let replayOptions: (record: String, check: String)
    private var pagesRead = 0

    package init(
        _ checker: Checker, client: PoliteClient, only: Set<CheckKind>, baseline: [String], configPath: String?,
        log: Log
    ) throws {
        self.client = client
        self.log = log
        inspector = try checker.pageInspector(only: only, baseline: baseline)
        let config = configPath.map { " --config \($0.shellQuoted)" } ?? ""
        replayOptions = (config, config + baseline.map { " --baseline \($0.shellQuoted)" }.joined())
    }

    /// With no routes, it checks the main lists, and the front page's busiest thread and its author.
    package mutating func run(routes chosen: [Route]) async throws -> Report {
        var queue = try (chosen.isEmpty ? Route.defaults.map(Route.init) : chosen)[...]
        var busyThread: Route?
        var checks: [Check] = []
        while let route = queue.popFirst() {
            do {
                let (results, page) = try await check(route, expectsComments: route == busyThread)
                checks += results
                guard chosen.isEmpty, route.description == "news",
                    let busiest = page?.stories.filter({ ![nil, Scrubber.readerName].contains($0.author) }).max(by: {
                        $0.commentCount ?? 0 < $1.commentCount ?? 0
                    })
                else { continue }
                let picked = ["item?id=\(busiest.id)", "user?id=\(busiest.author ?? "")"].compactMap { try? Route($0) }
                // A few comments may all be hidden.
                if busiest.commentCount ?? 0 >= 10 { busyThread = picked.first }
                queue += picked
            } catch let reason as PoliteClient.Unavailable {
                let skipped =
                    client.stop == nil || queue.isEmpty ? "" : "; stopped, with \(counted(queue.count, "page")) left"
                checks.append(
                    .inconclusive(
                        "fetch \(route)", rule: "live.unavailable", file: nil,
                        "could not look at /\(route): \(reason)\(skipped)"))
                if client.stop != nil { break }
            } catch is CancellationError {
                checks.append(
                    .inconclusive(
                        "fetch \(route)", rule: "live.interrupted", file: nil,
                        "interrupted before /\(route) was checked"))
                break
            }
        }
        guard !checks.isEmpty else { throw InputError("nothing to check: no chosen check applies to these routes") }
        return Report(checks, summary: "Checked \(counted(pagesRead, "live page")).")
    }

    private mutating func check(_ route: Route, expectsComments: Bool) async throws -> ([Check], Page?) {
        let name = Recording.name(forRoute: route.description)
        let first = try await look(at: route, named: name, expectsComments: expectsComments)
        pagesRead += 1
        guard let failure = first.checks.flatMap(\.findings).first(where: { $0.severity == .error }) else {
            return (first.checks, first.page)
        }

        log.progress("/\(route) failed; fetching it again to confirm")
        var second: (checks: [Check], page: Page?, bytes: [UInt8])
        do {
            second = try await look(at: route, named: name, expectsComments: expectsComments)
        } catch var reason as PoliteClient.Unavailable {
            reason.description =
                "it failed once (\(failure.message)), and the second fetch could not confirm that: \(reason)"
            throw reason
        }
        guard second.checks.contains(where: { $0.verdict == .failed }) else {
            let warning = Finding(
                "live.healed", .warning, "/\(route) failed once and was healthy on a second fetch: \(failure.message)")
            return (second.checks + [Check("confirm \(name)", [warning])], second.page)
        }
        let path = "\(Self.keptFolder)/\(name).html"
        var commands = [
            Finding.Detail("replay", "hncontract check \(path)\(replayOptions.check)"),
            Finding.Detail("keep", "hncontract record \(path)\(replayOptions.record)"),
        ]
        // `record` takes only pages that we can read.
        if second.page == nil { commands.removeLast() }
        do {
            try Files.write(second.bytes, to: path)
        } catch {
            // A full disk must not hide the break.
            commands = [Finding.Detail("not kept", "\(error)")]
        }
        for check in second.checks.indices {
            for index in second.checks[check].findings.indices
            where second.checks[check].findings[index].severity == .error {
                second.checks[check].findings[index].file = path
                second.checks[check].findings[index].details += commands
            }
        }
        return (second.checks, second.page)
    }

    /// The page is scrubbed before anything reads it, so no finding or command can repeat a secret.
    private mutating func look(at route: Route, named name: String, expectsComments: Bool) async throws -> (
        checks: [Check], page: Page?, bytes: [UInt8]
    ) {
        log.progress("fetching /\(route)")
        let fetched = try await client.page(route)
        let bytes = Scrubber.scrub(fetched, secrets: client.secrets)
        let start = Platform.steadySeconds
        defer {
            log.event(
                "check",
                ["route": .string(route.description), "ms": JSON(Int((Platform.steadySeconds - start) * 1000))])
        }
        let file = "/\(route)"
        let page = try? PageParser.parse(bytes)
        var checks = try inspector.checks(of: bytes, named: name, file: file)
        guard let page else { return (checks, nil, bytes) }

        var findings: [Finding] = []
        if let expected = Routes.kind(of: route.description), expected != page.kind {
            findings.append(
                Finding(
                    "live.kind", .error, file: file,
                    "/\(route) should be a page of kind \(expected), and is \(page.kind)"))
        } else if (expectsComments && page.comments.isEmpty)
            || (Route.defaults.contains(route.description) && page.stories.isEmpty)
        {
            findings.append(Finding("live.empty", .error, file: file, "/\(route) should have rows, and has none"))
        }
        if client.isSignedIn, page.signedInAs == nil {
            findings.append(
                Finding(
                    "live.signed-out", .warning, file: file, "the page is signed out; the cookie may have expired",
                    cause: ""))
        }
        if !findings.isEmpty { checks.append(Check("route \(name)", findings)) }
        return (checks, page, bytes)
    }
}

import Checks
import Findings
import HNCContracts
import HNCMonitor
import HNCRun
import HNCSupport
import HNParser

extension Command {
    static let runProgram = Command(
        name: "run", operands: "[-- COMMAND…]", operandCount: 0...Int.max, takesProgram: true,
        summary: "Run your scraper against an invented HN, and judge it",
        explanation: "Nothing reaches the real site.",
        options: [browserExtension, userscript, fix, .markup, page, liveNow, ask, timeLimit, proxy] + Option.fetching
            + Option.reporting
    ) { call in
        let config = try call.config()
        if !call.has(liveNow) { try call.refuseFetchingOptions() }
        let scrapers = try scrapers(of: call, config)
        let saved = try savedPages(at: call.values(page), in: config.store)
        var reports: [Report] = []
        for scraper in scrapers {
            var check = RunCheck(of: scraper)
            check.markup = try call.markup() ?? .current
            check.acceptedPages = call.has(.markup) ? [] : config.store.currentPages
            check.fixes = call.has(fix)
            check.log = call.log
            check.realPages = saved
            do {
                if call.has(liveNow) {
                    check.realPages += try await livePages(at: check.routes(), besides: saved, call, config)
                }
                reports.append(try check.report())
            } catch let reason as PoliteClient.Unavailable {
                let unseen = Check.inconclusive("fetch", rule: .liveUnavailable, file: nil, "could not look: \(reason)")
                reports.append(Report([unseen], summary: "Did not judge \(scraper.label)."))
                break
            }
        }
        var report = Report(joining: reports).ofUsersCode
        report.notices += config.store.reading.notices
        return try call.outputs.finish(report)
    }

    private static func scrapers(of call: Invocation, _ config: Config) throws -> [RunScraper] {
        let scripts =
            call.values(browserExtension).map { RunScraper(.extension, at: $0, in: ".") }
            + call.values(userscript).map { RunScraper(.userscript, at: $0, in: ".") }
        let given = scripts + (call.operands.isEmpty ? [] : [RunScraper(call.operands, in: ".")])
        var scrapers = given.isEmpty ? config.runScrapers : given
        guard !scrapers.isEmpty else {
            throw call.usage("give a command after --, --extension or --userscript, or such a scraper in the config")
        }
        let limit = try call.number(timeLimit, in: RunScraper.timeouts)
        // A program that waits for input in vain must still have time for its work.
        let input = Console.pipedInput(patience: (limit ?? scrapers[0].timeout) / 2)
        for index in scrapers.indices {
            scrapers[index].input = input
            scrapers[index].options = call.words(of: .markup, page, liveNow, ask, timeLimit, proxy)
            scrapers[index].timeout = limit ?? scrapers[index].timeout
            if call.has(ask) { try scrapers[index].ask(for: call.values(ask)) }
            if call.has(proxy) { scrapers[index].enclosure = .proxy }
        }
        return scrapers
    }

    private static func savedPages(at paths: [String], in store: FixtureStore) throws -> [SourcePage] {
        var pages: [SourcePage] = []
        for file in try FolderWalk.pages(at: paths) {
            let page = try store.savedPage(at: file)
            guard let route = page.servedRoute else {
                throw InputError(file: file, "it is no whole list, item or user page of HN that names its route")
            }
            if let twin = pages.first(where: { $0.route == route }) {
                throw InputError(file: file, "it is /\(route), as \(twin.file) is; give one page of each route")
            }
            pages.append(page)
        }
        return pages
    }

    /// Each is fetched once, however often the program is started.
    private static func livePages(at routes: [Route], besides saved: [SourcePage], _ call: Invocation, _ config: Config)
        async throws -> [SourcePage]
    {
        var client = try call.client(config)
        var pages: [SourcePage] = []
        for route in routes
        where pages.count < livePageLimit && !(saved + pages).contains(where: { $0.answers(route) }) {
            call.log.progress("fetching /\(route)")
            let page = try await SourcePage(
                fetching: Route(requesting: route.description), by: &client, reading: config.store.reading)
            guard page.servedRoute != nil else {
                // A list may have ended.
                if page.model?.kind.hasRows == true, !pages.isEmpty { break }
                throw PoliteClient.Unavailable(
                    stoppedBy:
                        "/\(route) has no rows that hncontract can read; run `\(OwnCommand.line("check --live"))`")
            }
            pages.append(page)
        }
        guard !pages.isEmpty || !saved.isEmpty else {
            throw PoliteClient.Unavailable(stoppedBy: "the program asks for no page to fetch; run it without --live")
        }
        return pages
    }

    /// At 30 s each.
    private static let livePageLimit = 4
    private static let browserExtension = Option(
        name: "extension", value: "FOLDER", help: "Run this built browser extension in Chromium", isRepeatable: true)
    private static let userscript = Option(
        name: "userscript", value: "FILE", help: "Run this userscript in Chromium", isRepeatable: true)
    private static let fix = Option(name: "fix", help: "Try scan's repairs, and write those that help")
    private static let page = Option(
        name: "page", value: "FILE", help: "Serve this saved page at its route", isRepeatable: true)
    private static let liveNow = Option(name: "live", help: "Serve HN's live pages, which hncontract fetches once")
    private static let ask = Option(
        name: "ask", value: "PATH", help: "If it is a server, ask it for this page", isRepeatable: true)
    private static let timeLimit = Option(
        name: "time-limit", value: "SECONDS", help: "For each start, or each page in a browser (default: 60)")
    private static let proxy = Option(
        name: "proxy", help: "Without namespaces: be its proxy, and run it in a copy of the folder")
}

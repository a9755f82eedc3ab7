import Findings
import HNCBytes
import HNCContracts
import HNCProcesses
import HNCSupport
import HNModel
import HNParser

/// Rehearses a program that fetches for itself. For each kind of page, the first that it asks for is one of the user's.
package final class RunRehearsal: FetchingProgram {
    private let runner: Runner
    /// By kind, where that page is served.
    private let routes: [Page.Kind: Route]
    /// By kind, the starts on the latest unchanged page.
    private let bases = Locked<[Page.Kind: [(page: ReferencePage, run: Observation)]]>([:])

    /// Lends `work` a scraper for each of the programs, and a verdict for each that cannot be rehearsed.
    package static func with<Output>(
        _ scrapers: [RunScraper], on pages: [SourcePage], accepted: [SourcePage],
        _ work: ([Scraper], [Check]) throws -> Output
    ) throws -> Output {
        guard let first = scrapers.firstIndex(where: \.isProgram) else { return try work([], []) }
        var check = RunCheck(of: scrapers[first])
        check.acceptedPages = accepted
        return try check.withRunner { runner, _ in
            let own = try scraper(by: runner, on: pages.map { try $0.reference() })
            return try with(Array(scrapers[(first + 1)...]), on: pages, accepted: accepted) { others, untried in
                guard let own else { return try work(others, [idle(runner.scraper)] + untried) }
                return try work([own] + others, untried)
            }
        }
    }

    private init(by runner: Runner, routes: [Page.Kind: Route]) {
        self.runner = runner
        self.routes = routes
    }

    package func result(on page: ReferencePage) throws -> ScraperResult? {
        guard let route = routes[page.kind] else { return nil }
        let known = page.change == nil ? [] : bases.withLock { $0[page.kind] } ?? []
        let scene = runner.today(in: .current)
        var site = runner.setup.site(for: scene)
        site.standIn = (route, page)
        func observe() throws -> Observation {
            runner.observation(of: try runner.start(on: site), in: scene, knownKeys: known.first?.run.values.keys)
        }
        func symptoms(of run: Observation) -> Symptoms {
            Symptoms(faults: run.values.faults + (known.first.map { losses(in: run, since: $0.run) } ?? []))
        }
        var run = try observe()
        let mayMixLines = known.first.map { run.values.isShuffledText(of: $0.run.values) } ?? true
        if mayMixLines, symptoms(of: run).couldBeMixedLines(in: run) {
            run = try run.confirmed(against: symptoms) { _ in try observe() }
        }
        if let crash = run.crash {
            return ScraperResult([.command(ProgramFailure(crash, excerpt: run.ending.ownWords))])
        }
        guard let base = known.first else {
            bases.withLock {
                $0[page.kind] = ($0[page.kind] ?? []).filter { $0.page.bytes == page.bytes } + [(page, run)]
            }
            return run.isEmpty ? nil : ScraperResult(run.values.faults)
        }
        var all = symptoms(of: run)
        let mixedLines = mayMixLines ? MixedLines(confirmed: all, of: run) : nil
        if page.truth == base.page.truth {
            let comparison = OutputComparison(markups: [], repeats: known.map(\.run.values.other))
            all.differences = comparison.differences(in: run, since: base.run).filter { $0.kind != .changed }
        }
        let real = mixedLines?.removed(from: all, of: run) ?? all
        return ScraperResult(
            real.faults + real.differences.map { .inOtherOutput(RunWording.phrase(for: $0), example: $0.example) })
    }

    /// Nil if it gives nothing, or asks for no kind of page that is among these.
    private static func scraper(by runner: Runner, on pages: [ReferencePage]) throws -> Scraper? {
        let run: Observation
        do {
            run = try runner.observe(runner.today(in: .current))
        } catch let failure as Subprocess.Failure where failure.kind != .interrupted {
            return nil
        }
        let routes = Dictionary(run.visits.routes.compactMap { route in route.kind.map { ($0, route.canonical) } }) {
            first, _ in first
        }
        let chosen = routes.compactMap { kind, route in
            func merit(_ page: ReferencePage) -> [Int] {
                [
                    page.truth.identity?.path == route.path ? 1 : 0, page.truth.signedInAs == nil ? 1 : 0,
                    page.parsed.rows.count,
                ]
            }
            return pages.filter { $0.kind == kind }.max { merit($0).lexicographicallyPrecedes(merit($1)) }?.truth
                .identity
        }
        guard !chosen.isEmpty, !run.isEmpty || run.crash != nil else { return nil }
        var scope = ScraperScope(isSubset: true)
        scope.routes = chosen
        return Scraper(name: runner.scraper.label, scope: scope, fetching: RunRehearsal(by: runner, routes: routes))
    }

    private static func idle(_ scraper: RunScraper) -> Check {
        let message =
            "\(scraper.label) gives nothing of such pages, so it was not rehearsed; `\(OwnCommand.line("run"))` says why"
        return .inconclusive("rehearse \(scraper.label)", rule: .runIdle, file: nil, message)
    }

    /// A change may take a value off the page, or make it as common as "1" in a row whose title another has too.
    private func losses(in run: Observation, since base: Observation) -> [Fault] {
        let distinct = Set(run.served.values.phrases.filter(\.isDistinct).map(\.cell))
        let anchored = Set(distinct.filter(\.field.isAnchor).map(\.row))
        func isGone(_ cell: Cell) -> Bool {
            let canBeFound = run.values.hasStructure || distinct.contains(cell) || anchored.contains(cell.row)
            return !canBeFound || !run.served.values.rows[cell.field, default: []].contains(cell.row)
        }
        let rows = run.values.rows
        return run.symptoms(since: base, isExcused: isGone).losses.compactMap { loss in
            let items = loss.rows.sorted().compactMap(run.served.item)
            let dropped = items.filter { !rows.contains($0.row) }
            guard dropped.isEmpty else { return .dropped(dropped, of: loss.before, in: loss.field.kind.group) }
            return loss.field.field.flatMap { .lost($0, in: items, of: loss.before) }
                ?? .inOtherOutput("loses \(loss.field.noun)", example: "\(loss.now) of \(loss.before) are left")
        }
    }
}

import Findings
import HNCDrift
import HNCInvariants
import HNCMutations
import HNCScrapers
import HNCSystem
import HNCText
import HNMarkup
import HNModel
import HNParser

/// Tries scrapers, and our own parser, against the changes that HN could make next.
package struct Rehearsal: Sendable {
    /// A page to rehearse on.
    package struct NamedPage: Sendable {
        package let file: String
        let page: ReferencePage

        package init(file: String, page: ReferencePage) {
            self.file = file
            self.page = page
        }
    }

    /// Pages with the same regions give the same result.
    private struct PageRegions: Hashable {
        let regions: Set<Region>
        let isPoll: Bool

        init(of page: ReferencePage) {
            regions = PageHooks(page.parsed).regions
            isPoll = !page.truth.pollOptions.isEmpty
        }
    }

    /// What one change did on all pages.
    private struct Round: Sendable {
        let line: OutcomeMatrix.Line
        /// For each scraper.
        let failures: [Set<Int>]
    }

    /// For each scraper and page, the faults on the unchanged page. Nil if it does not read that page.
    private typealias KnownFaults = [[[Fault]?]]

    private let scrapers: [Scraper]
    private let namedPages: [NamedPage]

    /// Of pages with the same regions, it keeps the first.
    package init(scrapers: [Scraper], namedPages: [NamedPage]) throws {
        guard namedPages.contains(where: \.page.kind.hasRows) else {
            throw InputError("there is no page with rows to rehearse on")
        }
        var seen: Set<PageRegions> = []
        self.scrapers = scrapers
        self.namedPages = namedPages.filter { named in
            !named.page.parsed.rows.isEmpty && seen.insert(PageRegions(of: named.page)).inserted
        }
    }

    /// - Parameter showing: Is told how many steps are done, and of how many.
    package func report(showing show: @escaping @Sendable (Int, Int) -> Void = { _, _ in }) throws -> Report {
        let pages = namedPages.map(\.page)
        let mutations = Mutation.all(for: pages)
        let progress = StepCounter(of: mutations.count + MarkupChange.history.count, showing: show)
        defer { progress.finish() }
        let known = try scrapers.map(faultsOnUnchangedPages)
        let searches = try scrapers.map { scraper in try scraper.selectors?.adviser(on: pages) }
        let rounds = try Parallel.map(mutations) { mutation in
            defer { progress.advance() }
            return try round(of: mutation, known: known, searches: searches)
        }
        let lines = try rounds.map(\.line) + linesOfHistory(progress: progress)
        let matrix = OutcomeMatrix(
            scraperNames: scrapers.map(\.name), unchanged: unchangedLine(known),
            changes: lines.filter { line in line.parser.outcome != nil })

        var checks = scrapers.enumerated().map { column, scraper in
            if let failure = matrix.standingFailure(ofScraper: column) {
                return Check("rehearse \(scraper.name)", [failure])
            }
            let advice = searches[column]?.advice(
                for: matrix.brokenSelectors(ofScraper: column), after: rounds.map { round in round.failures[column] })
            return Check("rehearse \(scraper.name)", matrix.findings(forScraper: column) + (advice ?? []))
        }
        checks.append(Check("rehearse \(OutcomeMatrix.parserName)", matrix.parserFindings))

        if scrapers.isEmpty {
            let message = "no scraper is declared, so only hncontract's own parser was tried"
            checks.append(.inconclusive("scrapers", rule: .scraper.member("idle"), file: nil, message))
        }

        let summary =
            "Rehearsed \(counted(matrix.changes.count, "change")) on \(counted(namedPages.count, "page")); "
            + "\(scrapers.isEmpty ? "our parser survives" : "all survive") \(matrix.changes.count(where: \.isUneventful)) of them."
        var report = Report(checks, summary: summary)
        report.table = matrix.table
        return report
    }

    private func faultsOnUnchangedPages(of scraper: Scraper) throws -> [[Fault]?] {
        let faults = try Parallel.map(namedPages) { named in try scraper.trial(on: named.page)?.faults }
        guard faults.contains(where: { found in found != nil }) else {
            throw InputError("scraper \"\(scraper.name)\" reads none of the pages")
        }
        return faults
    }

    private func unchangedLine(_ known: KnownFaults) -> OutcomeMatrix.Line {
        let trials = known.map { faultsByPage in
            var trial = Trial()
            for (named, faults) in zip(namedPages, faultsByPage) {
                if let faults { trial.record(faults, known: [], file: named.file) }
            }
            return trial
        }
        var line = OutcomeMatrix.Line(change: "no change", scrapers: trials)
        line.parser.record(.survives)
        return line
    }

    private func round(of mutation: Mutation, known: KnownFaults, searches: [(any SelectorAdviser)?]) throws -> Round {
        var failures = scrapers.map { _ in Set<Int>() }
        var line = OutcomeMatrix.Line(change: mutation.name, scrapers: scrapers.map { _ in Trial() })
        for (position, named) in namedPages.enumerated() {
            do {
                guard let changed = try mutation.apply(to: named.page) else { continue }
                let outcome = Self.outcomeOfParser(
                    on: changed, from: named.page.truth, mayDiffer: mutation.changesContent)
                line.parser.record(outcome, "reads other values than before", file: named.file)
                try tryScrapers(
                    on: changed, known: known.map { faults in faults[position] }, file: named.file, for: &line)
                for (column, search) in searches.enumerated() {
                    failures[column].formUnion(try search?.failures(on: changed) ?? [])
                }
            } catch is ParseError {
                line.parser.record(.failsLoudly, file: named.file)
            }
        }
        return Round(line: line, failures: failures)
    }

    /// A line for each change of the history, or two if the pages are of different ages.
    private func linesOfHistory(progress: StepCounter) throws -> [OutcomeMatrix.Line] {
        let replays = try Parallel.map(namedPages) { named in
            try HistoryReplay(of: named.page).map { replay in
                let known = try scrapers.map { scraper in try scraper.trial(on: replay.control)?.faults }
                return (replay: replay, known: known, file: named.file)
            }
        }.compactMap(\.self)
        let lines = try Parallel.map(Array(MarkupChange.history.indices)) { position in
            defer { progress.advance() }
            var lines: [String: OutcomeMatrix.Line] = [:]
            for (replay, known, file) in replays {
                guard let changed = try replay.page(withChangeAt: position) else { continue }
                let name = replay.name(ofChangeAt: position)
                var line = lines[name] ?? OutcomeMatrix.Line(change: name, scrapers: scrapers.map { _ in Trial() })
                let outcome = Self.outcomeOfParser(on: changed, from: replay.control.truth, mayDiffer: true)
                line.parser.record(outcome, "reads other rows than before", file: file)
                try tryScrapers(on: changed, known: known, file: file, for: &line)
                lines[name] = line
            }
            return lines.keys.sorted().compactMap { name in lines[name] }
        }
        return Array(lines.joined())
    }

    /// - Parameter known: For each scraper, its faults on the unchanged page.
    private func tryScrapers(
        on changed: ReferencePage, known: [[Fault]?], file: String, for line: inout OutcomeMatrix.Line
    ) throws {
        var changed = changed
        changed.change = line.change
        for (column, scraper) in scrapers.enumerated() {
            guard let faults = try scraper.trial(on: changed)?.faults else { continue }
            line.scrapers[column].record(faults, known: known[column] ?? [], file: file)
        }
    }

    private static func outcomeOfParser(on changed: ReferencePage, from original: Page, mayDiffer: Bool)
        -> Trial.Outcome
    {
        let page = changed.parsed.page
        if Invariants().findings(in: page, file: "").contains(where: \.isError) { return .failsLoudly }
        guard mayDiffer else { return page == original ? .survives : .silentlyWrong }
        let hasSameRows =
            page.allStories.map(\.id) == original.allStories.map(\.id)
            && page.comments.map(\.parent) == original.comments.map(\.parent)
        return hasSameRows ? .survives : .silentlyWrong
    }
}

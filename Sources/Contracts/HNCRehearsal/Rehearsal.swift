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

    /// Pages with the same regions, which the same scrapers read, give the same result.
    private struct PageRegions: Hashable {
        let regions: Set<Region>
        let isPoll: Bool
        let isRead: [Bool]

        init(of page: ReferencePage, for scrapers: [Scraper]) {
            isRead = scrapers.map { scraper in scraper.reads(page.truth) }
            regions = PageHooks(page.parsed).regions
            isPoll = !page.truth.pollOptions.isEmpty
        }
    }

    /// What one change did on all pages.
    private struct Round: Sendable {
        var line: OutcomeMatrix.Line
        /// The pages that it changes.
        let pages: [Int]
        /// For each scraper.
        let failures: [Set<Int>]
    }

    /// For each scraper and page, the result on the unchanged page. Nil if it does not read that page.
    private typealias KnownResults = [[ScraperResult?]]

    /// If true, a program is started for each change.
    package var triesSingly = false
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
            !named.page.parsed.rows.isEmpty && seen.insert(PageRegions(of: named.page, for: scrapers)).inserted
        }
    }

    /// - Parameter showing: Is told how many steps are done, and of how many.
    package func report(showing show: @escaping @Sendable (Int, Int) -> Void = { _, _ in }) throws -> Report {
        let pages = namedPages.map(\.page)
        let mutations = Mutation.all(for: pages)
        // A program is started for about every second change of a page.
        let starts = scrapers.count(where: \.isProgram) * namedPages.count * mutations.count / (triesSingly ? 1 : 2)
        let progress = StepCounter(of: mutations.count + starts, showing: show)
        defer { progress.finish() }
        let known = try scrapers.map(resultsOnUnchangedPages)
        let searches = try scrapers.map { scraper in try scraper.selectors?.adviser(on: pages) }
        var rounds = try Parallel.map(mutations) { mutation in
            defer { progress.advance() }
            return try round(of: mutation, known: known, searches: searches)
        }
        for (page, named) in namedPages.enumerated() {
            let positions = rounds.indices.filter { position in rounds[position].pages.contains(page) }
            for (column, rehearsal) in programs(on: named.file, known: known.map { results in results[page] }, progress)
            {
                for (position, trial) in try rehearsal.trials(of: mutations, at: positions, on: named.page) {
                    rounds[position].line.scrapers[column].add(trial)
                }
            }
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
        if !triesSingly, scrapers.contains(where: { scraper in scraper.program?.commandLine != nil }) {
            report.advice =
                "Commands met the changes in groups. To rule out that some hid another's harm, add --singly."
        }
        return report
    }

    private func resultsOnUnchangedPages(of scraper: Scraper) throws -> [ScraperResult?] {
        let results = try Parallel.map(namedPages) { named in try scraper.trial(on: named.page) }
        guard results.contains(where: { result in result != nil }) else {
            throw InputError("scraper \"\(scraper.name)\" reads none of the pages")
        }
        return results
    }

    private func unchangedLine(_ known: KnownResults) -> OutcomeMatrix.Line {
        let trials = known.map { results in
            var trial = Trial()
            for (named, result) in zip(namedPages, results) {
                if let result { trial.record(result.faults, known: [], file: named.file) }
            }
            return trial
        }
        var line = OutcomeMatrix.Line(change: "no change", scrapers: trials)
        line.parser.record(.survives)
        return line
    }

    private func round(of mutation: Mutation, known: KnownResults, searches: [(any SelectorAdviser)?]) throws -> Round {
        var failures = scrapers.map { _ in Set<Int>() }
        var pages: [Int] = []
        var line = OutcomeMatrix.Line(change: mutation.name, scrapers: scrapers.map { _ in Trial() })
        line.hook = mutation.classChange.map { name, _ in "." + name }
        for (position, named) in namedPages.enumerated() {
            do {
                guard let changed = try mutation.apply(to: named.page) else { continue }
                let outcome = Self.outcomeOfParser(
                    on: changed, from: named.page.truth, mayDiffer: mutation.changesContent)
                line.parser.record(outcome, "reads other values than before", file: named.file)
                pages.append(position)
                try trySelectors(
                    on: changed, known: known.map { results in results[position] }, file: named.file, for: &line)
                for (column, search) in searches.enumerated() {
                    failures[column].formUnion(try search?.failures(on: changed, reaching: mutation.tellingWords) ?? [])
                }
            } catch is ParseError {
                line.parser.record(.failsLoudly, file: named.file)
            }
        }
        return Round(line: line, pages: pages, failures: failures)
    }

    /// A line for each change of the history, or two if the pages are of different ages.
    private func linesOfHistory(progress: StepCounter) throws -> [OutcomeMatrix.Line] {
        var lines = [[String: OutcomeMatrix.Line]](repeating: [:], count: MarkupChange.history.count)
        for named in namedPages {
            guard let replay = HistoryReplay(of: named.page) else { continue }
            let known = try scrapers.map { scraper in try scraper.trial(on: replay.control) }
            var own = try Parallel.map(Array(lines.indices)) { [lines] position -> OutcomeMatrix.Line? in
                guard let changed = try replay.page(withChangesAt: [position]) else { return nil }
                let name = replay.name(ofChangeAt: position)
                var line =
                    lines[position][name] ?? OutcomeMatrix.Line(change: name, scrapers: scrapers.map { _ in Trial() })
                let outcome = Self.outcomeOfParser(on: changed, from: replay.control.truth, mayDiffer: true)
                line.parser.record(outcome, "reads other rows than before", file: named.file)
                try trySelectors(on: changed, known: known, file: named.file, for: &line)
                return line
            }
            let positions = own.indices.filter { position in own[position] != nil }
            for (column, rehearsal) in programs(on: named.file, known: known, progress) {
                for (position, trial) in try rehearsal.trials(ofChangesAt: positions, in: replay) {
                    own[position]?.scrapers[column].add(trial)
                }
            }
            for position in positions { lines[position][replay.name(ofChangeAt: position)] = own[position] }
        }
        return lines.flatMap { byName in byName.sorted { left, right in left.key < right.key }.map(\.value) }
    }

    /// The programs that read a page, by their columns. One that fails on it as it is would fail under every change.
    /// - Parameter known: For each scraper, its result on the unchanged page.
    private func programs(on file: String, known: [ScraperResult?], _ progress: StepCounter) -> [(
        Int, ProgramRehearsal
    )] {
        scrapers.enumerated().compactMap { column, scraper in
            guard scraper.isProgram, let result = known[column], !result.faults.contains(where: \.isLoud) else {
                return nil
            }
            return (
                column,
                ProgramRehearsal(scraper: scraper, file: file, known: result, triesSingly: triesSingly) {
                    progress.advance()
                }
            )
        }
    }

    /// Selectors cost little, so they meet each change alone.
    private func trySelectors(
        on changed: ReferencePage, known: [ScraperResult?], file: String, for line: inout OutcomeMatrix.Line
    ) throws {
        for (column, scraper) in scrapers.enumerated() where !scraper.isProgram {
            guard let faults = try scraper.trial(on: changed)?.faults else { continue }
            line.scrapers[column].record(faults, known: known[column]?.faults ?? [], file: file)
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

extension Scraper {
    fileprivate var isProgram: Bool { program != nil }
}

import HNCSupport
import HNMarkup
import HNModel
import HNParser

/// Makes each change to the pages, and tries the scrapers and our own parser on the result.
struct Rounds: Sendable {
    /// What one change did on all pages.
    struct Round: Sendable {
        var line: OutcomeMatrix.Line
        /// The pages that it changes.
        var pages: [Int] = []
        /// For each scraper, the alternatives to its selectors that the change breaks.
        var failures: [Set<Int>]

        init(_ change: String, scraperCount: Int) {
            line = OutcomeMatrix.Line(change: change, scrapers: Array(repeating: Trial(), count: scraperCount))
            failures = Array(repeating: [], count: scraperCount)
        }
    }

    private(set) var scrapers: [RehearsedScraper]
    private let pages: [SourcePage]
    private let triesSingly: Bool
    private let progress: StepCounter

    init(of scrapers: [RehearsedScraper], on pages: [SourcePage], triesSingly: Bool, progress: StepCounter) {
        (self.scrapers, self.pages, self.triesSingly, self.progress) = (scrapers, pages, triesSingly, progress)
    }

    /// One for each mutation, and then those of the history.
    mutating func run(_ mutations: [Mutation]) throws -> [Round] {
        let invented = try rounds(of: mutations)
        for column in scrapers.indices {
            scrapers[column].adviser?.keepBest(after: invented.map { round in round.failures[column] })
        }
        return try invented + roundsOfHistory()
    }

    private func rounds(of mutations: [Mutation]) throws -> [Round] {
        var rounds = try Parallel.map(mutations) { mutation in
            defer { progress.advance() }
            return try round(of: mutation)
        }
        for (page, named) in pages.enumerated() {
            let positions = rounds.indices.filter { position in rounds[position].pages.contains(page) }
            for (column, rehearsal) in programs(on: named.file, known: scrapers.map { one in one.known[page] }) {
                for (position, trial) in try rehearsal.trials(of: mutations, at: positions, on: named.reference()) {
                    rounds[position].line.scrapers[column].add(trial)
                }
            }
        }
        return rounds
    }

    private func round(of mutation: Mutation) throws -> Round {
        var round = Round(mutation.name, scraperCount: scrapers.count)
        round.line.hook = mutation.classChange.map { name, _ in "." + name }
        for (page, named) in pages.enumerated() {
            do {
                guard let changed = try mutation.apply(to: named.reference()) else { continue }
                let outcome = try Self.outcomeOfParser(
                    on: changed, from: named.reference().truth, mayDiffer: mutation.changesContent)
                round.line.parser.record(outcome, "reads other values than before", file: named.file)
                round.pages.append(page)
                try trySelectors(
                    on: changed, by: mutation, known: scrapers.map { one in one.known[page] },
                    file: named.file, for: &round)
            } catch is ParseError {
                round.line.parser.record(.failsLoudly, file: named.file)
            }
        }
        return round
    }

    /// One for each change of the history, or two if the pages are of different ages.
    private func roundsOfHistory() throws -> [Round] {
        var rounds = [[String: Round]](repeating: [:], count: MarkupChange.history.count)
        for named in pages {
            guard let replay = try HistoryReplay(of: named.reference()) else { continue }
            let known = try scrapers.map { one in one.obstacle == nil ? try one.scraper.result(on: replay.control) : nil
            }
            var own = try Parallel.map(Array(rounds.indices)) { [rounds] position -> Round? in
                guard let changed = try replay.page(withChangesAt: [position]) else { return nil }
                let name = replay.name(ofChangeAt: position)
                var round = rounds[position][name] ?? Round(name, scraperCount: scrapers.count)
                let outcome = Self.outcomeOfParser(on: changed, from: replay.control.truth, mayDiffer: true)
                round.line.parser.record(outcome, "reads other rows than before", file: named.file)
                try trySelectors(on: changed, by: nil, known: known, file: named.file, for: &round)
                return round
            }
            let positions = own.indices.filter { position in own[position] != nil }
            for (column, rehearsal) in programs(on: named.file, known: known) {
                for (position, trial) in try rehearsal.trials(ofChangesAt: positions, in: replay) {
                    own[position]?.line.scrapers[column].add(trial)
                }
            }
            for position in positions { rounds[position][replay.name(ofChangeAt: position)] = own[position] }
        }
        return rounds.flatMap { byName in byName.sorted { left, right in left.key < right.key }.map(\.value) }
    }

    /// The programs that read a page, by their columns. One that fails on it as it is would fail under every change.
    /// - Parameter known: For each scraper, its result on the unchanged page.
    private func programs(on file: String, known: [ScraperResult?]) -> [(column: Int, rehearsal: ProgramRehearsal)] {
        scrapers.enumerated().compactMap { column, one in
            guard one.scraper.isProgram, one.obstacle == nil, let result = known[column],
                !result.faults.contains(where: \.isLoud)
            else { return nil }
            let rehearsal = ProgramRehearsal(
                scraper: one.scraper, file: file, known: result, triesSingly: triesSingly, didStart: progress.advance)
            return (column, rehearsal)
        }
    }

    /// Selectors cost little, so they meet each change alone. One of the history has no `mutation`.
    private func trySelectors(
        on changed: ReferencePage, by mutation: Mutation?, known: [ScraperResult?], file: String,
        for round: inout Round
    ) throws {
        for (column, one) in scrapers.enumerated() where !one.scraper.isProgram && one.obstacle == nil {
            guard let result = try one.scraper.result(on: changed) else { continue }
            let faults = one.scraper.faults(
                in: result, since: known[column], changesContent: mutation?.changesContent == true)
            round.line.scrapers[column].record(faults, known: known[column]?.faults ?? [], file: file)
            round.failures[column].formUnion(
                try one.adviser?.failures(on: changed, reaching: mutation?.tellingWords) ?? [])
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

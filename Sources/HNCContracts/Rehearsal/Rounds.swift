import HNCSupport
import HNMarkup
import HNModel
import HNParser

/// Makes each change to the pages, and tries the scrapers and our own parser on the result.
struct Rounds: Sendable {
    /// What one change did.
    struct Round: Sendable {
        var line: OutcomeMatrix.Line
        /// For each scraper, the alternatives to its selectors that the change breaks.
        var failures: [Set<Int>]
        /// False if our parser no longer takes the page for HN's, so that no scraper can be judged on it.
        fileprivate var isReadable = true

        fileprivate init(of change: ChangeSet.Change, scraperCount: Int) {
            line = OutcomeMatrix.Line(
                change: change.name, scrapers: Array(repeating: Trial(), count: scraperCount), hook: change.hook)
            failures = Array(repeating: [], count: scraperCount)
        }

        /// Takes in the same change on another page.
        fileprivate mutating func add(_ other: Round) {
            line.parser.add(other.line.parser)
            for column in failures.indices {
                line.scrapers[column].add(other.line.scrapers[column])
                failures[column].formUnion(other.failures[column])
            }
        }
    }

    /// The changes to one page, and each scraper's result without them.
    private struct Stage {
        let set: ChangeSet
        let known: [ScraperResult?]
    }

    private(set) var scrapers: [RehearsedScraper]
    let triesSingly: Bool
    let progress: StepCounter

    /// One for each mutation, and then those of the history.
    mutating func run(_ mutations: [Mutation], on pages: [SourcePage]) throws -> [Round] {
        let editedSets = try pages.map { ChangeSet(editing: try $0.reference(), file: $0.file, by: mutations) }
        let rewrittenSets = try pages.compactMap { try ChangeSet(rewriting: $0.reference(), file: $0.file) }
        for column in scrapers.indices { try scrapers[column].answerAhead(editedSets + rewrittenSets) }

        let edited = editedSets.enumerated().map { position, set in
            Stage(set: set, known: scrapers.map { $0.known[position] })
        }
        let invented = try rounds(on: edited)
        for column in scrapers.indices {
            scrapers[column].adviser?.keepBest(after: invented.map { $0.failures[column] })
        }

        let rewritten = try rewrittenSets.map { set in
            Stage(set: set, known: try scrapers.map { $0.obstacle == nil ? try $0.scraper.result(on: set.base) : nil })
        }
        return try invented + rounds(on: rewritten)
    }

    /// One for each change that touches a page. A change of the history has two if it is made on some, and undone on others.
    private func rounds(on stages: [Stage]) throws -> [Round] {
        var byPosition: [Int: [String: Round]] = [:]
        for stage in stages {
            for (position, round) in try rounds(on: stage) {
                let empty = Round(of: stage.set.changes[position], scraperCount: scrapers.count)
                byPosition[position, default: [:]][round.line.change, default: empty].add(round)
            }
        }
        return byPosition.sorted { $0.key < $1.key }.flatMap { _, byName in
            byName.sorted { $0.key < $1.key }.map(\.value)
        }
    }

    /// By position in the set.
    private func rounds(on stage: Stage) throws -> [Int: Round] {
        let positions = Array(stage.set.changes.indices)
        let each = try Parallel.map(positions) { position in
            defer { progress.advance() }
            return try round(ofChangeAt: position, on: stage)
        }
        var rounds = Dictionary(uniqueKeysWithValues: zip(positions, each)).compactMapValues(\.self)
        let readable = rounds.filter(\.value.isReadable).keys.sorted()
        for (column, one) in scrapers.enumerated() where one.scraper.isProgram && one.obstacle == nil {
            // One that fails on the page as it is would fail under every change.
            guard let known = stage.known[column], !known.faults.contains(where: \.isLoud) else { continue }
            let rehearsal = ProgramRehearsal(
                scraper: one.scraper, set: stage.set, known: known, didStart: progress.advance)
            for (position, trial) in try rehearsal.trials(at: readable, singly: triesSingly) {
                rounds[position]?.line.scrapers[column] = trial
            }
        }
        return rounds
    }

    /// Our parser and selectors cost little, so they meet each change alone. Nil if it does not touch the page.
    private func round(ofChangeAt position: Int, on stage: Stage) throws -> Round? {
        let change = stage.set.changes[position]
        let file = stage.set.file
        var round = Round(of: change, scraperCount: scrapers.count)
        do {
            guard let page = try stage.set.page([position]) else { return nil }
            round.line.parser = Self.trialOfParser(on: page.parsed.page, after: change, in: stage.set)
            for (column, one) in scrapers.enumerated() where !one.scraper.isProgram && one.obstacle == nil {
                guard
                    let trial = try one.scraper.trial(
                        on: page, since: stage.known[column], changesContent: change.changesContent, file: file)
                else { continue }
                round.line.scrapers[column] = trial
                round.failures[column] = Set(try one.adviser?.failures(on: page, reaching: change.tellingWords) ?? [])
            }
        } catch is ParseError {
            round.line.parser.record(.failsLoudly, file: file)
            round.isReadable = false
        }
        return round
    }

    private static func trialOfParser(on page: Page, after change: ChangeSet.Change, in set: ChangeSet) -> Trial {
        let original = set.base.truth
        let hasSameRows =
            page.allStories.map(\.id) == original.allStories.map(\.id)
            && page.comments.map(\.parent) == original.comments.map(\.parent)
        var trial = Trial()
        if Invariants().findings(in: page, file: "").contains(where: \.isError) {
            trial.record(.failsLoudly, file: set.file)
        } else if !hasSameRows {
            trial.record(.silentlyWrong, "reads other rows than before", file: set.file)
        } else if change.keepsValues, page != original {
            trial.record(.silentlyWrong, "reads other values than before", file: set.file)
        } else {
            trial.record(.survives, file: set.file)
        }
        return trial
    }
}

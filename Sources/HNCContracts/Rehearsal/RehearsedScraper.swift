import Findings
import HNCSupport

/// A scraper, with what it does on the unchanged pages.
struct RehearsedScraper: Sendable {
    let scraper: Scraper
    /// For each page. Nil if it does not read that page.
    private(set) var known: [ScraperResult?]
    private(set) var unchanged = Trial()
    /// Its verdict, if no change could be blamed for what it does.
    private(set) var obstacle: Check?
    var adviser: (any SelectorAdviser)?

    init(_ scraper: Scraper, on pages: [SourcePage]) throws {
        self.scraper = scraper
        known = pages.map { _ in nil }
        do {
            try start(on: pages)
        } catch let unreached as UnreachedTest {
            obstacle = unreached.check(named: checkName)
        }
    }

    /// A program that answers in batches meets all changes now, in one start.
    mutating func answerAhead(_ sets: [ChangeSet]) throws {
        guard let program = scraper.batchProgram, obstacle == nil else { return }
        let read = try sets.filter { try !scraper.inputs(for: $0.base).isEmpty }
        let changed = try read.flatMap { set in
            try Parallel.map(Array(set.changes.indices)) { set.namedPage(under: [$0])?.input }
        }
        do {
            try program.answer(read.map(\.base.input) + changed.compactMap(\.self))
        } catch let unreached as UnreachedTest {
            obstacle = unreached.check(named: checkName)
        }
    }

    private mutating func start(on pages: [SourcePage]) throws {
        known = try Parallel.map(pages) { [scraper] in try scraper.result(on: $0.reference()) }
        let read = zip(pages, known).compactMap { named, result in
            result.map { (named: named, result: $0) }
        }
        guard let first = read.first else { throw InputError("scraper \"\(scraper.name)\" reads none of the pages") }
        for (named, result) in read { unchanged.record(result.faults, known: [], file: named.file) }
        obstacle = try standingFailure ?? unsteadiness(on: first.named, after: first.result)
        adviser = try scraper.selectors?.adviser(on: pages.map { try $0.reference() })
    }

    var checkName: String { "rehearse \(scraper.name)" }

    private var standingFailure: Check? {
        guard unchanged.outcome == .failsLoudly else { return nil }
        let message = "\(scraper.name) fails before any change is made: it \(unchanged.message)"
        var finding = Finding(.rehearsal.member("broken"), .error, file: unchanged.file, message)
        finding.add("next", OwnCommand.line("check"))
        return Check(checkName, [finding])
    }

    /// A program may keep what it has seen, or leave a lock behind.
    private func unsteadiness(on named: SourcePage, after first: ScraperResult) throws -> Check? {
        try scraper.batchProgram?.answer([named.reference().input])
        guard scraper.isProgram, let second = try scraper.result(on: named.reference())?.faults,
            second.map(\.message) != first.faults.map(\.message)
        else { return nil }
        let message =
            "\(scraper.name) answers one page in two ways, so no change can be blamed; the second time it "
            + (second.first?.message ?? "is right")
        return .inconclusive(checkName, rule: .rehearsal.member("unsteady"), file: named.file, message)
    }
}

extension Scraper {
    var isProgram: Bool { selectors == nil }

    /// True if it is started for each page, and so meets changes in groups.
    var isCommand: Bool { program?.commandLine != nil || reader == nil }
}

import Findings
import HNCSupport

/// A scraper, with what it does on the unchanged pages.
struct RehearsedScraper: Sendable {
    let scraper: Scraper
    /// For each page. Nil if it does not read that page.
    let known: [ScraperResult?]
    private(set) var unchanged = Trial()
    /// Its verdict, if no change could be blamed for what it does.
    private(set) var obstacle: Check?
    var adviser: (any SelectorAdviser)?

    init(_ scraper: Scraper, on pages: [SourcePage]) throws {
        self.scraper = scraper
        known = try Parallel.map(pages) { try scraper.result(on: $0.reference()) }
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
    var isProgram: Bool { program != nil }
}

import Findings
import HNCSelectors
import HNCSupport

/// Looks for selectors that survive more of the rehearsed changes than a scraper's own.
struct Fragility: Sendable {
    /// One of the scraper's selectors, and those that could replace it.
    private struct Contest: Sendable {
        let key: SelectorKey
        let own: any Query
        let rivals: [any Query]

        var entrants: [any Query] { [own] + rivals }
    }

    private static let rivalLimit = 10

    /// A selector of a contest, by their positions.
    struct Entrant: Hashable {
        fileprivate let contest: Int
        fileprivate let position: Int
    }

    private let scraper: Scraper
    private var contests: [Contest] = []

    /// Every selector gets its contest at once, so that each changed page is made only once.
    init(of scraper: Scraper, on pages: [ReferencePage]) throws {
        self.scraper = scraper
        let keys = Section.Kind.allCases.compactMap(scraper.section).flatMap { section in
            let targets = [.row] + section.rules.map { rule in Section.Target.field(rule.field) }
            return targets.map { target in SelectorKey(section: section.kind, target: target) }
        }
        guard !keys.isEmpty else { return }
        let seen = try pages.map { page in try page.seen(by: scraper) }
        contests = try keys.sorted { left, right in left.name < right.name }.compactMap { key in
            try contest(for: key, on: seen)
        }
    }

    /// The entrants that are wrong on a changed page.
    func casualties(on changed: ReferencePage) throws -> [Entrant] {
        guard !contests.isEmpty else { return [] }
        let seen = try changed.seen(by: scraper)
        var runsBySection: [Section.Kind: [SelectorRun]] = [:]
        return try contests.enumerated().flatMap { index, contest -> [Entrant] in
            let runs = try runsBySection[contest.key.section] ?? runs(of: contest.key, on: [seen])
            runsBySection[contest.key.section] = runs
            let verdicts = runs.first?.verdicts(on: contest.entrants, for: contest.key.target) ?? []
            return verdicts.indices.filter { position in verdicts[position] == false }.map { position in
                Entrant(contest: index, position: position)
            }
        }
    }

    /// - Parameters:
    ///   - keys: The selectors that some change breaks.
    ///   - rounds: The casualties of each change.
    /// - Returns: A note for each selector that has a sturdier rival.
    func advice(for keys: Set<SelectorKey>, after rounds: [Set<Entrant>]) -> [Finding] {
        contests.enumerated().compactMap { index, contest in
            guard keys.contains(contest.key) else { return nil }
            let breaks = contest.entrants.indices.map { position in
                rounds.count { casualties in casualties.contains(Entrant(contest: index, position: position)) }
            }
            return finding(for: contest, breaks: breaks)
        }
    }

    /// The rivals are right on every unchanged page: alone, or as a fallback for the cheapest.
    private func contest(for key: SelectorKey, on pages: [ReferencePage]) throws -> Contest? {
        let runs = try runs(of: key, on: pages)
        guard let own = runs.first?.section.selector(for: key.target),
            let fullest = runs.max(by: { left, right in left.found.count < right.found.count })
        else { return nil }

        let repair = Repair(run: fullest, target: key.target)
        let singles = Array(
            repair.working.lazy.filter { selector in holds(selector, key, in: runs) }.prefix(Self.rivalLimit))
        let pairs = singles.dropFirst().compactMap { fallback in repair.phrasing.either(singles[0], fallback) }
        return Contest(key: key, own: own, rivals: singles + pairs.filter { pair in holds(pair, key, in: runs) })
    }

    private func finding(for contest: Contest, breaks: [Int]) -> Finding? {
        guard let fewest = breaks.min(), fewest < breaks[0], let winner = breaks.firstIndex(of: fewest) else {
            return nil
        }
        let message =
            "\(scraper.name): \(contest.key.name) breaks under \(counted(breaks[0], "change")), "
            + "and a sturdier selector under \(fewest)"
        var finding = Finding("rehearsal.fragile", .note, message, suggestion: contest.entrants[winner].description)
        finding.add("selector", contest.own.description)
        finding.add("try", finding.suggestion)
        return finding
    }

    private func runs(of key: SelectorKey, on pages: [ReferencePage]) throws -> [SelectorRun] {
        guard let section = scraper.section(key.section) else { return [] }
        return try pages.compactMap { page in try SelectorRun(section, of: scraper, on: page) }
    }

    private func holds(_ selector: any Query, _ key: SelectorKey, in runs: [SelectorRun]) -> Bool {
        runs.allSatisfy { run in run.works(with: selector, for: key.target) != false }
    }
}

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

    let scraper: Scraper
    let pages: [ReferencePage]
    let mutations: [Mutation]
    let progress: StepCounter

    func advice(for keys: Set<SelectorKey>) throws -> [Finding] {
        let contests = try keys.sorted { left, right in left.name < right.name }.compactMap(contest(for:))
        guard !contests.isEmpty else { return [] }
        let rounds = try Parallel.map(mutations) { mutation in
            defer { progress.advance() }
            return try casualties(of: mutation, in: contests)
        }
        return contests.enumerated().compactMap { index, contest in
            let breaks = contest.entrants.indices.map { entrant in
                rounds.count { casualties in casualties[index].contains(entrant) }
            }
            return finding(for: contest, breaks: breaks)
        }
    }

    /// The rivals are right on every unchanged page: alone, or as a fallback for the cheapest.
    private func contest(for key: SelectorKey) throws -> Contest? {
        let runs = try runs(of: key, on: pages.map { page in try page.seen(by: scraper) })
        guard let own = runs.first?.section.selector(for: key.target),
            let fullest = runs.max(by: { left, right in left.found.count < right.found.count })
        else { return nil }

        let repair = Repair(run: fullest, target: key.target)
        let singles = Array(
            repair.working.lazy.filter { selector in holds(selector, key, in: runs) }.prefix(Self.rivalLimit))
        let pairs = singles.dropFirst().compactMap { fallback in repair.phrasing.either(singles[0], fallback) }
        return Contest(key: key, own: own, rivals: singles + pairs.filter { pair in holds(pair, key, in: runs) })
    }

    /// For each contest, the positions of the entrants that the change breaks on some page.
    private func casualties(of mutation: Mutation, in contests: [Contest]) throws -> [Set<Int>] {
        let changed = try pages.compactMap { page in try (try? mutation.apply(to: page))?.seen(by: scraper) }
        return try contests.map { contest in
            let runs = try runs(of: contest.key, on: changed)
            let verdicts = runs.map { run in run.verdicts(on: contest.entrants, for: contest.key.target) }
            return Set(
                contest.entrants.indices.filter { entrant in verdicts.contains { onPage in onPage[entrant] == false } })
        }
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

import Findings
import HNCScrapers
import HNCSelectors
import HNCText

/// Tries a few alternatives to each of a scraper's selectors on every changed page.
struct SturdierSelectors: SelectorAdviser {
    /// One of the scraper's selectors, and those that could replace it.
    private struct Alternatives: Sendable {
        let key: SelectorKey
        let own: any Query
        let others: [any Query]

        var selectors: [any Query] { [own] + others }
    }

    private static let alternativeLimit = 10

    private let scraper: SelectorScraper
    private var groups: [Alternatives] = []

    /// Every selector gets its alternatives at once, so that each changed page is made only once.
    init(of scraper: SelectorScraper, on pages: [ReferencePage]) throws {
        self.scraper = scraper
        let keys = SelectorSection.Kind.allCases.compactMap(scraper.section).flatMap { section in
            let targets = [.row] + section.rules.map { rule in SelectorSection.Target.field(rule.field) }
            return targets.map { target in SelectorKey(section: section.kind, target: target) }
        }
        guard !keys.isEmpty else { return }
        let seen = try pages.map { page in try scraper.view(of: page) }
        groups = try keys.sorted { left, right in left.name < right.name }.compactMap { key in
            try group(for: key, on: seen)
        }
    }

    func failures(on changed: ReferencePage, reaching words: [String]?) throws -> [Int] {
        func mayBeAffected(_ selector: any Query) -> Bool {
            words.map(selector.description.lowercased().contains(anyOf:)) ?? true
        }
        guard !groups.isEmpty, words?.isEmpty != true else { return [] }
        let seen = try scraper.view(of: changed)
        var runsBySection: [SelectorSection.Kind: [SelectorRun]] = [:]
        return try groups.enumerated().flatMap { index, group -> [Int] in
            let selectors = group.selectors
            let hasOtherRows = scraper.section(group.key.section)?.row.map(mayBeAffected) == true
            let tried = selectors.indices.filter { position in hasOtherRows || mayBeAffected(selectors[position]) }
            guard !tried.isEmpty else { return [] }
            let runs = try runsBySection[group.key.section] ?? runs(of: group.key, on: [seen])
            runsBySection[group.key.section] = runs
            let verdicts = runs.first?.verdicts(
                on: tried.map { position in selectors[position] }, for: group.key.target)
            return zip(tried, verdicts ?? []).filter { _, works in works == false }.map { position, _ in
                number(of: position, inGroup: index)
            }
        }
    }

    func advice(for names: Set<String>, after rounds: [Set<Int>]) -> [Finding] {
        groups.enumerated().compactMap { index, group in
            guard names.contains(group.key.name) else { return nil }
            let breaks = group.selectors.indices.map { position in
                rounds.count { failures in failures.contains(number(of: position, inGroup: index)) }
            }
            return finding(for: group, breaks: breaks)
        }
    }

    private func number(of position: Int, inGroup index: Int) -> Int { position * groups.count + index }

    /// The alternatives are right on every unchanged page: alone, or as a fallback for the cheapest.
    private func group(for key: SelectorKey, on pages: [ReferencePage]) throws -> Alternatives? {
        let runs = try runs(of: key, on: pages)
        guard let own = runs.first?.section.selector(for: key.target),
            let fullest = runs.max(by: { left, right in left.found.count < right.found.count })
        else { return nil }

        let repair = Repair(run: fullest, target: key.target)
        let singles = Array(
            repair.working.lazy.filter { selector in holds(selector, key, in: runs) }.prefix(Self.alternativeLimit))
        let pairs = singles.dropFirst().compactMap { fallback in repair.writer.either(singles[0], fallback) }
        return Alternatives(key: key, own: own, others: singles + pairs.filter { pair in holds(pair, key, in: runs) })
    }

    private func finding(for group: Alternatives, breaks: [Int]) -> Finding? {
        guard let fewest = breaks.min(), fewest < breaks[0], let winner = breaks.firstIndex(of: fewest) else {
            return nil
        }
        let message =
            "\(scraper.name): \(group.key.name) breaks under \(counted(breaks[0], "change")), "
            + "and a sturdier selector under \(fewest)"
        var finding = Finding(
            .rehearsal.member("fragile"), .note, message, suggestion: group.selectors[winner].description)
        finding.add("selector", group.own.description)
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

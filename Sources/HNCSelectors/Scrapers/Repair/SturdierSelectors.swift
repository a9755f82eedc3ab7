import Findings
import HNCContracts
import HNCSupport
import HNParser

/// Tries a few alternatives to each of a scraper's selectors on every changed page.
struct SturdierSelectors: SelectorAdviser {
    /// One of the scraper's selectors, and those that could replace it.
    private struct Alternatives: Sendable {
        let key: SelectorKey
        /// The scraper's own comes first.
        let selectors: [any Query]
        /// The positions of those that are still tried.
        var running: [Int]
    }

    private static let alternativeLimit = 10
    private static let finalistCount = 3

    private let scraper: SelectorScraper
    private var groups: [Alternatives] = []

    /// Every selector gets its alternatives at once, so that each changed page is made only once.
    init(of scraper: SelectorScraper, on pages: [ReferencePage]) throws {
        self.scraper = scraper
        let keys = SelectorSection.groups.compactMap(scraper.section).flatMap { section in
            let targets = [.row] + section.rules.map { SelectorSection.Target.field($0.field) }
            return targets.map { SelectorKey(section: section.group, target: $0) }
        }
        guard !keys.isEmpty else { return }
        let seen = try pages.map { try scraper.view(of: $0) }
        groups = try keys.sorted { $0.name < $1.name }.compactMap { key in
            try group(for: key, on: seen)
        }
    }

    func failures(on changed: ReferencePage, reaching words: [String]?) throws -> [Int] {
        func isReached(_ text: String) -> Bool { words.map(text.lowercased().contains(anyOf:)) ?? true }
        guard !groups.isEmpty, words?.isEmpty != true else { return [] }
        let seen = try scraper.view(of: changed)
        var runsBySection: [ItemGroup: [SelectorRun]] = [:]
        return try groups.enumerated().flatMap { index, group -> [Int] in
            let selectors = group.selectors
            let section = scraper.section(group.key.section)
            // A change of the rows, or of the attribute that is read, reaches every alternative.
            let shared = [
                section?.row?.description, section?.attribute(for: group.key.target).map { "@" + $0 },
            ]
            let reachesAll = shared.contains { $0.map(isReached) == true }
            let tried = group.running.filter { reachesAll || isReached(selectors[$0].description) }
            guard !tried.isEmpty else { return [] }
            let runs = try runsBySection[group.key.section] ?? runs(of: group.key, on: [seen])
            runsBySection[group.key.section] = runs
            let verdicts = runs.first?.verdicts(
                on: tried.map { selectors[$0] }, for: group.key.target)
            return zip(tried, verdicts ?? []).filter { _, works in works == false }.map { position, _ in
                number(of: position, inGroup: index)
            }
        }
    }

    mutating func keepBest(after rounds: [Set<Int>]) {
        for index in groups.indices {
            let breaks = breakCounts(inGroup: index, after: rounds)
            let best = breaks.indices.dropFirst().sorted { left, right in (breaks[left], left) < (breaks[right], right)
            }
            groups[index].running = [0] + best.prefix(Self.finalistCount).sorted()
        }
    }

    func advice(for names: Set<String>, after rounds: [Set<Int>]) -> [Finding] {
        groups.enumerated().compactMap { index, group in
            names.contains(group.key.name)
                ? finding(for: group, breaks: breakCounts(inGroup: index, after: rounds)) : nil
        }
    }

    private func breakCounts(inGroup index: Int, after rounds: [Set<Int>]) -> [Int] {
        groups[index].selectors.indices.map { position in
            rounds.count { $0.contains(number(of: position, inGroup: index)) }
        }
    }

    private func number(of position: Int, inGroup index: Int) -> Int { position * groups.count + index }

    /// The alternatives are right on every unchanged page: alone, or as a fallback for the cheapest.
    private func group(for key: SelectorKey, on pages: [ReferencePage]) throws -> Alternatives? {
        let runs = try runs(of: key, on: pages)
        guard let own = runs.first?.section.selector(for: key.target),
            let fullest = runs.max(by: { $0.found.count < $1.found.count })
        else { return nil }

        let repair = Repair(run: fullest, target: key.target)
        let singles = Array(
            repair.working.lazy.filter { holds($0, key, in: runs) }.prefix(Self.alternativeLimit))
        let pairs = singles.dropFirst().compactMap { repair.writer.either(singles[0], $0) }
        let selectors = [own] + singles + pairs.filter { holds($0, key, in: runs) }
        return Alternatives(key: key, selectors: selectors, running: Array(selectors.indices))
    }

    private func finding(for group: Alternatives, breaks: [Int]) -> Finding? {
        guard let winner = group.running.min(by: { breaks[$0] < breaks[$1] }), winner != 0 else {
            return nil
        }
        let message =
            "\(scraper.name): \(group.key.name) breaks under \(counted(breaks[0], "change")), "
            + "and a sturdier selector under \(breaks[winner])"
        var finding = Finding(
            .rehearsal.member("fragile"), .note, message, suggestion: group.selectors[winner].description)
        finding.add("selector", group.selectors[0].description)
        finding.add("try", finding.suggestion)
        return finding
    }

    private func runs(of key: SelectorKey, on pages: [ReferencePage]) throws -> [SelectorRun] {
        guard let section = scraper.section(key.section) else { return [] }
        return try pages.compactMap { try SelectorRun(section, of: scraper, on: $0) }
    }

    private func holds(_ selector: any Query, _ key: SelectorKey, in runs: [SelectorRun]) -> Bool {
        runs.allSatisfy { $0.works(with: selector, for: key.target) != false }
    }
}

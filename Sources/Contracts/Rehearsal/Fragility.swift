import Findings
import HTMLDocument
import Support

/// Looks for selectors that survive more of the rehearsed changes than a scraper's own.
struct Fragility: Sendable {
    struct Key: Hashable, Sendable {
        let section: Scraper.Section.Kind
        let target: Scraper.Section.Target

        var name: String { if case .field(let field) = target { "\(section).\(field)" } else { "\(section).row" } }
    }

    private static let candidateLimit = 10

    let scraper: Scraper
    let pages: [Subject]
    let mutations: [Mutation]

    func advice(for keys: Set<Key>) throws -> [Finding] {
        let contests = try keys.sorted { $0.name < $1.name }.compactMap { key in
            try rivals(for: key).map { (key: key, selectors: $0) }
        }
        guard !contests.isEmpty else { return [] }
        // For each change, contest and selector: whether it survives on every page.
        let survivals = try Parallel.map(mutations) { mutation in
            let changed = try pages.compactMap { try (try? mutation.apply(to: $0))?.seen(by: scraper) }
            return contests.map { key, selectors in
                let extractions = changed.compactMap { extraction(key, on: $0) }
                return selectors.map { selector in
                    extractions.allSatisfy { $0.works(with: selector, for: key.target) != false }
                }
            }
        }
        return contests.indices.compactMap { index in
            let (key, selectors) = contests[index]
            let failures = selectors.indices.map { position in survivals.count { !$0[index][position] } }
            guard let fewest = failures.min(), fewest < failures[0], let best = failures.firstIndex(of: fewest) else {
                return nil
            }
            return Finding(
                "rehearsal.fragile", .note,
                "\(scraper.name): \(key.name) breaks under \(counted(failures[0], "change")), and a sturdier "
                    + "selector under \(fewest)",
                suggestion: selectors[best].description,
                details: [.init("selector", selectors[0].description), .init("try", selectors[best].description)])
        }
    }

    /// The scraper's own selector, and then those that are right on every unchanged page: alone, and as a fallback
    /// for the cheapest.
    private func rivals(for key: Key) throws -> [CSSSelector]? {
        let extractions = try pages.compactMap { extraction(key, on: try $0.seen(by: scraper)) }
        guard let own = extractions.first?.section.selector(for: key.target),
            let fullest = extractions.max(by: { $0.matches.count < $1.matches.count })
        else { return nil }
        func isRight(_ selector: CSSSelector) -> Bool {
            extractions.allSatisfy { $0.works(with: selector, for: key.target) != false }
        }
        var singles: [CSSSelector] = []
        for candidate in Repair(extraction: fullest, target: key.target).working where isRight(candidate.selector) {
            singles.append(candidate.selector)
            if singles.count == Self.candidateLimit { break }
        }
        let pairs = singles.dropFirst().compactMap { try? CSSSelector("\(singles[0]), \($0)") }
        return [own] + singles + pairs.filter(isRight)
    }

    private func extraction(_ key: Key, on subject: Subject) -> Extraction? {
        scraper.sections.first { $0.kind == key.section }.flatMap { Extraction($0, of: scraper, on: subject) }
    }
}

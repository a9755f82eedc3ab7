import HNCBytes
import HNCContracts
import HNCSupport
import HNParser

/// Tries a scraper's selectors on the fixtures. One break shows on every page, so each answer is kept.
final class FixtureVerdicts: Sendable {
    private struct Question: Hashable {
        let key: SelectorKey
        let selector: String
    }

    private let scraper: SelectorScraper
    private let pages: Lazy<[ReferencePage]>
    private let runs = Locked<[ItemGroup: [SelectorRun]]>([:])
    private let verdicts = Locked<[Question: Bool?]>([:])
    private let examples = Locked<[SelectorKey: String?]>([:])

    init(of scraper: SelectorScraper, on fixtures: Lazy<[ReferencePage]>) {
        self.scraper = scraper
        pages = Lazy { fixtures.value.compactMap { try? scraper.view(of: $0) } }
    }

    /// Whether the selector is right on every fixture. Nil if none can tell.
    func verdict(on selector: any Query, as key: SelectorKey) -> Bool? {
        verdict(on: Question(key: key, selector: selector.description)) { $0.works(with: selector, for: key.target) }
    }

    /// The same for a whole rule.
    func verdict(on rule: FieldRule, as key: SelectorKey) -> Bool? {
        verdict(on: Question(key: key, selector: JSON.object(rule.written).ruleText)) { $0.works(with: rule) }
    }

    /// What the scraper's own selector finds on the first fixture where it finds anything.
    func example(of key: SelectorKey) -> String? {
        examples.remembering(key) {
            for run in runs(of: key.section) {
                guard let match = try? run.section.selector(for: key.target)?.matches(in: run.document).first else {
                    continue
                }
                return run.document.example(ofElementAt: match.node)
            }
            return nil
        }
    }

    private func verdict(on question: Question, by works: (SelectorRun) -> Bool?) -> Bool? {
        verdicts.remembering(question) {
            var verdict: Bool?
            for run in runs(of: question.key.section) where verdict != false { verdict = works(run) ?? verdict }
            return verdict
        }
    }

    func runs(of kind: ItemGroup) -> [SelectorRun] {
        runs.remembering(kind) {
            guard let section = scraper.section(kind) else { return [] }
            return pages.value.compactMap { try? SelectorRun(section, of: scraper, on: $0) }
        }
    }
}

extension Locked {
    fileprivate func remembering<Key: Hashable, Answer: Sendable>(_ key: Key, _ work: () -> Answer) -> Answer
    where Value == [Key: Answer], Key: Sendable {
        withLock { answers in
            if let known = answers[key] { return known }
            let answer = work()
            answers[key] = answer
            return answer
        }
    }
}

import Findings
import HNModel
import HNParser
import HTMLDocument
import Support

/// Tries scrapers, and our own parser, against the changes that HN could make next.
package struct Rehearsal: Sendable {
    enum Outcome: String, Comparable, CaseIterable {
        case survives
        case loud = "fails loudly"
        case silent = "silently wrong"

        static func < (left: Self, right: Self) -> Bool {
            allCases.firstIndex(of: left) ?? 0 < allCases.firstIndex(of: right) ?? 0
        }
    }

    /// One scraper on one change, over all pages.
    struct Trial: Sendable {
        var outcome: Outcome?
        var message: String?
        var file: String?
        /// The selectors that the change broke.
        var broken: Set<Fragility.Key> = []

        mutating func add(_ outcome: Outcome, _ message: String?, file: String) {
            if self.outcome.map({ outcome > $0 }) ?? true {
                (self.outcome, self.message, self.file) = (outcome, message, file)
            }
        }
    }

    private static let unchanged = "no change"
    private static let ownName = "hncontract"

    private let scrapers: [Scraper]
    private let pages: [(file: String, subject: Subject)]

    /// Keeps one page of each make-up, since the rest would give the same result.
    package init(scrapers: [Scraper], pages: [(file: String, subject: Subject)]) {
        self.scrapers = scrapers
        var seen: Set<[String]> = []
        self.pages = pages.filter { _, subject in
            let scopes = Observation(subject.reading).parts.keys.filter { !$0.isCosmetic }.map(\.name).sorted()
            return !subject.reading.rows.isEmpty
                && seen.insert(scopes + [subject.truth.pollOptions.isEmpty ? "" : "poll"]).inserted
        }
    }

    package func report() throws -> Report {
        let known = try scrapers.map { scraper in
            try Parallel.map(pages) { try scraper.run(on: $0.subject)?.map(\.fault) }
        }
        if let idle = zip(scrapers, known).first(where: { $1.allSatisfy { $0 == nil } }) {
            throw InputError("scraper \"\(idle.0.name)\" reads none of the pages")
        }
        let mutations = Mutation.all(for: pages.map(\.subject))
        let asItIs = known.map { faults in
            zip(pages, faults).reduce(into: Trial()) { trial, pair in
                if let faults = pair.1 { Self.judge(faults, known: [], file: pair.0.file, into: &trial) }
            }
        }
        let trials =
            [(Self.unchanged, asItIs + [Trial(outcome: .survives)])]
            + (try Parallel.map(mutations) { ($0.name, try run($0, known: known)) }).filter {
                $0.1.last?.outcome != nil
            }

        let names = scrapers.map(\.name) + [Self.ownName]
        let checks = try names.indices.map { index in
            var findings = trials.compactMap { change, results -> Finding? in
                guard results[index].outcome == .silent else { return nil }
                return Finding(
                    "rehearsal.silent", .error, file: results[index].file,
                    "\(names[index]) is silently wrong under \(change): it \(results[index].message ?? "")")
            }
            let loud = trials.filter { $0.1[index].outcome == .loud }.map(\.0)
            if !loud.isEmpty, index < scrapers.count {
                findings.append(
                    Finding("rehearsal.loud", .warning, "\(names[index]) fails loudly under \(listed(loud, first: 8))"))
            }
            if index < scrapers.count {
                let fragility = Fragility(scraper: scrapers[index], pages: pages.map(\.subject), mutations: mutations)
                findings += try fragility.advice(for: Set(trials.flatMap { $0.1[index].broken }))
            }
            return Check("rehearse \(names[index])", findings)
        }
        let eventful = trials.filter {
            $0.1.contains { $0.outcome ?? .survives != .survives } || $0.0 == Self.unchanged
        }
        var report = Report(
            checks,
            summary: "Rehearsed \(counted(trials.count - 1, "change")) on \(counted(pages.count, "page")); "
                + "all survive \(trials.count - eventful.count) of them.")
        report.table = Table(
            columns: ["change"] + names, rows: trials.map { [$0] + $1.map { $0.outcome?.rawValue ?? "–" } })
        return report
    }

    /// One trial for each scraper, and last one for our own parser.
    private func run(_ mutation: Mutation, known: [[[Fault]?]]) throws -> [Trial] {
        var trials = [Trial](repeating: Trial(), count: scrapers.count + 1)
        for (position, page) in pages.enumerated() {
            let changed: Subject
            do {
                guard let applied = try mutation.apply(to: page.subject) else { continue }
                changed = applied
            } catch is ParseError {
                trials[scrapers.count].add(.loud, nil, file: page.file)
                continue
            }
            let own = Self.ownOutcome(changed, original: page.subject.truth, mutation: mutation)
            trials[scrapers.count].add(own, "reads other values than before", file: page.file)
            for (index, scraper) in scrapers.enumerated() {
                guard let results = try scraper.run(on: changed) else { continue }
                let fresh = Self.judge(
                    results.map(\.fault), known: known[index][position] ?? [], file: page.file, into: &trials[index])
                for (fault, extraction) in results where fresh.contains(fault.subject) {
                    guard let section = extraction?.section.kind, let target = fault.target else { continue }
                    trials[index].broken.insert(Fragility.Key(section: section, target: target))
                }
            }
        }
        return trials
    }

    /// Blames a change only for faults that the unchanged page does not have, and returns their subjects.
    @discardableResult
    private static func judge(_ faults: [Fault], known: [Fault], file: String, into trial: inout Trial) -> [String] {
        let fresh = faults.filter { fault in
            fault.isLoud || !known.contains { $0.subject == fault.subject && Set(fault.ids).isSubset(of: $0.ids) }
        }
        // A missing precondition stops the scraper before it can misread anything.
        let isStopped = fresh.contains { $0.kind == .requires }
        if !isStopped, let silent = fresh.first(where: { !$0.isLoud }) {
            trial.add(.silent, silent.message + (silent.example.map { " (\($0))" } ?? ""), file: file)
        } else {
            trial.add(fresh.isEmpty ? .survives : .loud, fresh.first?.message, file: file)
        }
        return fresh.map(\.subject)
    }

    private static func ownOutcome(_ changed: Subject, original: Page, mutation: Mutation) -> Outcome {
        let page = changed.reading.page
        let isRight =
            mutation.changesContent
            ? page.allStories.map(\.id) == original.allStories.map(\.id)
                && page.comments.map(\.parent) == original.comments.map(\.parent)
            : page == original
        if Invariants.findings(in: page, file: "").contains(where: { $0.severity == .error }) { return .loud }
        return isRight ? .survives : .silent
    }
}

import Findings
import HNCSupport
import HNMarkup

/// Tries scrapers, and our own parser, against the changes that HN could make next.
package struct Rehearsal: Sendable {

    /// Pages with the same regions, which the same scrapers read, give the same result.
    private struct PageRegions: Hashable {
        let regions: Set<Region>
        let isPoll: Bool
        let isRead: [Bool]

        init(of page: ReferencePage, for scrapers: [Scraper]) {
            isRead = scrapers.map { $0.scope.includes(page.truth) }
            regions = PageHooks(page.parsed).regions
            isPoll = !page.truth.pollOptions.isEmpty
        }
    }

    /// If true, a program is started for each change.
    package var triesSingly = false
    private let scrapers: [Scraper]
    private let pages: [SourcePage]

    /// Of pages with the same regions, it keeps the first.
    package init(scrapers: [Scraper], pages: [SourcePage]) throws {
        let references = try pages.map { try $0.reference() }
        guard references.contains(where: \.kind.hasRows) else {
            throw InputError("there is no page with rows to rehearse on")
        }
        var seen: Set<PageRegions> = []
        self.scrapers = scrapers
        self.pages = zip(pages, references).compactMap { page, reference in
            let isNew =
                !reference.parsed.rows.isEmpty && seen.insert(PageRegions(of: reference, for: scrapers)).inserted
            return isNew ? page : nil
        }
    }

    /// - Parameter showing: Is told how many steps are done, and of how many.
    package func report(showing show: @escaping @Sendable (Int, Int) -> Void = { _, _ in }) throws -> Report {
        let mutations = try Mutation.all(for: pages.map { try $0.reference() })
        // In groups, a program is started for about every second change of a page.
        let starts = scrapers.count(where: \.isProgram) * pages.count * mutations.count / (triesSingly ? 1 : 2)
        let progress = StepCounter(
            of: pages.count * (mutations.count + MarkupChange.history.count) + starts, showing: show)
        defer { progress.finish() }
        let rehearsed = try scrapers.map { try RehearsedScraper($0, on: pages) }
        var trials = Rounds(scrapers: rehearsed, triesSingly: triesSingly, progress: progress)
        let rounds = try trials.run(mutations, on: pages)

        var unchanged = OutcomeMatrix.Line(change: "no change", scrapers: rehearsed.map(\.unchanged))
        unchanged.parser.record(.survives)
        let matrix = OutcomeMatrix(
            scraperNames: scrapers.map(\.name), unchanged: unchanged,
            changes: rounds.map(\.line))
        let checks = trials.scrapers.enumerated().map { column, one in
            let advice = one.adviser?.advice(
                for: matrix.brokenSelectors(ofScraper: column), after: rounds.map { $0.failures[column] })
            return one.obstacle ?? Check(one.checkName, matrix.findings(forScraper: column) + (advice ?? []))
        }
        var report = Report(
            checks.map(\.ofUsersCode) + ownChecks(in: matrix), summary: summary(of: matrix, with: rehearsed))
        report.table = matrix.table
        if !triesSingly,
            rehearsed.contains(where: { $0.obstacle == nil && $0.scraper.isCommand })
        {
            report.advice =
                "Commands met the changes in groups. To rule out that some hid another's harm, add --singly."
        }
        return report
    }

    private func ownChecks(in matrix: OutcomeMatrix) -> [Check] {
        let parser = Check("rehearse \(OutcomeMatrix.parserName)", matrix.parserFindings)
        guard scrapers.isEmpty else { return [parser] }
        let message = "no scraper can be rehearsed, so only hncontract's own parser was tried"
        return [parser, .inconclusive("scrapers", rule: .scraper.member("idle"), file: nil, message)]
    }

    private func summary(of matrix: OutcomeMatrix, with rehearsed: [RehearsedScraper]) -> String {
        let work = "Rehearsed \(counted(matrix.changes.count, "change")) on \(counted(pages.count, "page"))"
        let untried = rehearsed.filter { $0.obstacle != nil }.map(\.scraper.name)
        guard untried.isEmpty else { return "\(work); \(listed(untried)) could not be judged." }
        let survivors = scrapers.isEmpty ? "our parser survives" : "all survive"
        return "\(work); \(survivors) \(matrix.changes.count(where: \.isUneventful)) of them."
    }
}

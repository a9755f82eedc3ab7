import Findings
import HNCSupport
import HNModel
import HNParser

/// The checks that apply to any one page, whether saved, recorded, live or a sample.
package struct PageChecker: Sendable {
    package var kinds: Set<CheckKind>
    package let pins: [PinnedPage]
    /// How the pages that it is given must be read.
    package let reading: ProjectReading
    /// Of the pages from which the profile was learned.
    var earlierRows = EarlierRows.none
    private let profile: MarkupProfile
    private let fixtures: Lazy<[ReferencePage]>
    private var contracts: [ScraperContract]

    /// - Parameter fixtures: Pages on which a repair is tried as well.
    package init(
        _ kinds: Set<CheckKind>, scrapers: [Scraper], profile: MarkupProfile, pins: [PinnedPage] = [],
        fixtures: Lazy<[ReferencePage]> = Lazy { [] }, reading: ProjectReading = .none
    ) {
        self.reading = reading
        self.kinds = kinds
        self.profile = profile
        self.pins = pins
        self.fixtures = fixtures
        contracts = scrapers.map { ScraperContract($0, profile: profile, fixtures: fixtures) }
    }

    /// The same checks, and those of these scrapers.
    func adding(_ scrapers: [Scraper]) -> PageChecker {
        var checker = self
        checker.contracts += scrapers.map { ScraperContract($0, profile: profile, fixtures: fixtures) }
        return checker
    }

    /// The checks of these scrapers alone.
    package func checks(of page: SourcePage, by scrapers: [Scraper]) throws -> [Check] {
        let checker = PageChecker([.scrapers], scrapers: scrapers, profile: profile, fixtures: fixtures)
        return try checker.checks(of: page).filter { $0.code != nil }
    }

    package func checks(of page: SourcePage) throws -> [Check] {
        guard let parsed = page.parsed else { return [Check("page \(page.name)", page.objections)] }
        if let trial = ErrorPageTrial(of: page) {
            return try chosenContracts.compactMap { try $0.check(page, by: trial)?.ofUsersCode }
        }
        if let refusal = parsed.refusal {
            let message = "could not look: \(refusal.explanation)"
            return [
                .inconclusive("page \(page.name)", rule: .page.member("\(refusal.error)"), file: page.file, message)
            ]
        }
        var checks = markupChecks(of: page, parsed: parsed)
        let changes = checks.flatMap(\.findings).filter { $0.isError && $0.reason != nil }
        checks += try scraperChecks(of: page).map { $0.explained(by: changes) }
        if page.wasMirrored, !checks.isEmpty {
            let message = "a mirroring tool has rewritten this page's links, so they were checked as HN writes them"
            checks[0].findings.append(Finding(.page.member("mirrored"), .note, file: page.file, message, cause: ""))
        }
        return checks + identityChecks(of: page, parsed: parsed)
    }

    /// The scrapers that read none of the pages behind these checks, and the lists of a scraper that none had.
    func gaps(in checks: [Check]) -> [ScraperContract.Gap] {
        guard checks.contains(where: { $0.verdict != .inconclusive }) else { return [] }
        return chosenContracts.flatMap { $0.gaps(in: checks) }
    }

    private var chosenContracts: [ScraperContract] { kinds.contains(.scrapers) ? contracts : [] }

    private func markupChecks(of page: SourcePage, parsed: ParsedPage) -> [Check] {
        var checks: [Check] = []
        // Without a sound reading there is no reference, so unreadable rows count whichever checks were chosen.
        if kinds.contains(.invariants) || !parsed.page.problems.isEmpty {
            checks.append(
                Invariants(isMirrored: page.wasMirrored, unjudged: parsed.unjudged).check(
                    parsed.page, named: page.name, file: page.file))
        }
        if kinds.contains(.drift), case let hooks = PageHooks(parsed), hooks.isComparable {
            checks.append(Drift.check(hooks, of: page, against: profile, earlierRows: earlierRows))
        }
        if kinds.contains(.invariants), let comparison = page.apiComparison {
            let compared = comparison.check(named: "api \(page.name)", rules: .api, file: page.file)
            var check = Check(compared.name, compared.findings + reading.misreadCounts(on: page))
            check.comparisons = compared.comparisons
            check.isOfAPI = true
            checks.append(check)
        }
        if checks.contains(where: { $0.verdict == .failed }) { checks[0].findings += reading.suspectedRules(on: page) }
        return checks
    }

    private func scraperChecks(of page: SourcePage) throws -> [Check] {
        guard !chosenContracts.isEmpty else { return [] }
        let doubts = page.doubts
        return try chosenContracts.compactMap { try $0.check(page, doubts: doubts) }
    }

    /// Whether it is the right page, and whether it says what a pinned page of its route said.
    private func identityChecks(of page: SourcePage, parsed: ParsedPage) -> [Check] {
        let model = parsed.page
        let routeCheck = page.request?.check(model, named: page.name, file: page.file)
        if let routeCheck, routeCheck.verdict == .failed { return [routeCheck] }
        let pin = pins.first { $0.route == page.route }
        return [routeCheck, pin?.check(model, named: page.name, file: page.file, unjudged: parsed.unjudged)].compactMap(
            \.self)
    }
}

import Findings
import HNCDrift
import HNCFiles
import HNCInvariants
import HNCPages
import HNCRecordings
import HNCScrapers
import HNCSystem
import HNCText
import HNModel
import HNParser

/// The checks that apply to any one page, whether recorded, saved or live. `Checker` decides which pages.
package struct PageChecker: Sendable {
    var kinds: Set<CheckKind>
    private let profile: MarkupProfile
    private let contracts: [ScraperContract]
    private let pins: [PinnedPage]

    /// With a `baseline`, the profile is learned from those pages.
    init(_ config: Config, only: Set<CheckKind>, baseline: [String] = [], pins: [PinnedPage] = []) throws {
        self.pins = pins
        guard only != [.scrapers] || !config.scrapers.isEmpty else {
            throw InputError("the config declares no scrapers")
        }
        kinds = only.isEmpty ? Set(CheckKind.allCases) : only
        let profile =
            if !baseline.isEmpty {
                try Self.profile(learnedFrom: baseline)
            } else if kinds.contains(.drift) {
                try MarkupProfile.guarding(config.store)
            } else {
                try MarkupProfile.builtIn()
            }
        let fixtures = Lazy { ReferencePage.readable(in: config.store) }
        self.profile = profile
        contracts = config.scrapers.map { scraper in
            ScraperContract(scraper, profile: profile, fixtures: { fixtures.value })
        }
    }

    static func unknownPage(named name: String, file: String) -> Check {
        Check("page \(name)", [Finding(.pageUnknown, .error, file: file, ParseError.unknownPage.description)])
    }

    /// What a live check must fetch for the pins to be compared.
    package var pinnedRoutes: [Route] {
        get throws { try pins.map { pin in try Route(requesting: pin.route.description) } }
    }

    /// Names the scrapers that were declared, and that read none of the pages behind these checks.
    package func idleScrapers(in checks: [Check]) -> [Finding] {
        guard kinds.contains(.scrapers), checks.contains(where: { check in check.verdict != .inconclusive }) else {
            return []
        }
        let idle = contracts.filter { contract in !checks.contains(where: contract.made) }
        return idle.map { contract in
            Finding(
                .scraper.member("idle"), .note,
                "\(contract.scraper.name) reads none of these pages, so it was not checked")
        }
    }

    package func checks(of bytes: [UInt8], named name: String, file: String, answering request: PageRequest? = nil)
        throws -> [Check]
    {
        do {
            let parsed = try ParsedPage(bytes)
            let checks = try checks(of: parsed, bytes: bytes, named: name, file: file)
            guard parsed.refusal == nil else { return checks }
            return checks + identityChecks(of: parsed.page, named: name, file: file, answering: request)
        } catch ParseError.unknownPage {
            return [Self.unknownPage(named: name, file: file)]
        } catch ParseError.refused(let cause) {
            throw InputError(file: file, cause)
        }
    }

    func checks(of parsed: ParsedPage, bytes: [UInt8], named name: String, file: String) throws -> [Check] {
        if let refusal = parsed.refusal {
            let message = "could not look: \(refusal.explanation)"
            return [.inconclusive("page \(name)", rule: .page.member("\(refusal.error)"), file: file, message)]
        }
        let copy = try SavedCopy(bytes: bytes, parsed: parsed)
        var checks = try checks(of: copy, named: name, file: file)
        if copy.wasMirrored, !checks.isEmpty {
            let message = "a mirroring tool has rewritten this page's links, so they were checked as HN writes them"
            checks[0].findings.append(Finding(.page.member("mirrored"), .note, file: file, message, cause: ""))
        }
        return checks
    }

    /// Whether it is the right page, and whether it says what a pinned page of its route said.
    private func identityChecks(of page: Page, named name: String, file: String, answering request: PageRequest?)
        -> [Check]
    {
        let routeCheck = request?.check(page, named: name, file: file)
        if let routeCheck, routeCheck.verdict == .failed { return [routeCheck] }
        let route = request?.route.canonical ?? page.identity
        let pin = pins.first { pin in pin.route == route }
        return [routeCheck, pin?.check(page, named: name, file: file)].compactMap(\.self)
    }

    private func checks(of copy: SavedCopy, named name: String, file: String) throws -> [Check] {
        let page = copy.parsed.page
        var checks: [Check] = []
        // Without a sound reading there is no reference, so unreadable rows count whichever checks were chosen.
        if kinds.contains(.invariants) || !page.problems.isEmpty {
            checks.append(Invariants(isMirrored: copy.wasMirrored).check(page, named: name, file: file))
        }
        if kinds.contains(.drift), case let hooks = PageHooks(copy.parsed), hooks.isComparable {
            checks.append(Drift.check(hooks, against: profile, named: name, file: file))
        }
        if kinds.contains(.scrapers), !contracts.isEmpty {
            let reference = try ReferencePage(copy)
            checks += try contracts.compactMap { contract in try contract.check(reference, named: name, file: file) }
        }
        return checks
    }

    private static func profile(learnedFrom baseline: [String]) throws -> MarkupProfile {
        let pages = try Parallel.map(FolderWalk.pages(at: baseline)) { file in
            PageHooks(try ReferencePage(contentsOf: file).parsed)
        }
        guard pages.contains(where: \.isComparable) else {
            throw InputError(file: baseline[0], "the baseline has no list, item or user page to learn from")
        }
        return MarkupProfile(learning: pages)
    }
}

import Findings
import HNCSupport
import HNModel
import HNParser

/// An earlier page of some route, whose content a later page of that route must still have.
package protocol Pin: Sendable {
    var route: Route { get }

    func check(_ page: Page, named name: String, file: String) -> Check
}

/// The checks that apply to any one page, whether recorded, saved or live.
package struct PageChecker: Sendable {
    package var kinds: Set<CheckKind>
    package let pins: [any Pin]
    private let profile: MarkupProfile
    private let contracts: [ScraperContract]

    /// - Parameter fixtures: Pages on which a repair is tried as well.
    package init(
        _ kinds: Set<CheckKind>, scrapers: [Scraper], profile: MarkupProfile, pins: [any Pin] = [],
        fixtures: Lazy<[ReferencePage]> = Lazy { [] }
    ) {
        (self.kinds, self.profile, self.pins) = (kinds, profile, pins)
        contracts = scrapers.map { scraper in ScraperContract(scraper, profile: profile, fixtures: fixtures) }
    }

    package static func unknownPage(named name: String, file: String) -> Check {
        Check("page \(name)", [Finding(.pageUnknown, .error, file: file, ParseError.unknownPage.description)])
    }

    /// Names the scrapers that read none of the pages behind these checks, and the lists of a scraper that none had.
    package func idleScrapers(in checks: [Check]) -> [(list: String?, notice: Finding)] {
        guard kinds.contains(.scrapers), checks.contains(where: { check in check.verdict != .inconclusive }) else {
            return []
        }
        return contracts.flatMap { contract in contract.gaps(in: checks) }
    }

    /// What the programs make of a reply that holds no page.
    package func checks(of page: ErrorPage, named name: String, file: String) throws -> [Check] {
        guard kinds.contains(.scrapers) else { return [] }
        return try contracts.compactMap { contract in try contract.check(page, named: name, file: file) }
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

    package func checks(of parsed: ParsedPage, bytes: [UInt8], named name: String, file: String) throws -> [Check] {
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

}

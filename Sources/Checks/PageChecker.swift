import Findings
import HNCContracts
import HNCRecordings
import HNCSupport
import HNParser

/// The checks that apply to any one page, whether recorded, saved or live. `Checker` decides which pages.
package struct PageChecker: Sendable {
    let kinds: Set<CheckKind>
    private let profile: MarkupProfile
    private let contracts: [ScraperContract]

    /// With a `baseline`, the profile is learned from those pages.
    init(_ config: Config, only: Set<CheckKind>, baseline: [String] = []) throws {
        guard only != [.scrapers] || !config.scrapers.isEmpty else {
            throw InputError("the config declares no scrapers")
        }
        kinds = only.isEmpty ? Set(CheckKind.allCases) : only
        let profile =
            if !baseline.isEmpty {
                try Self.profile(learnedFrom: baseline)
            } else if kinds.contains(.drift), Files.exists(config.store.profilePath) {
                try MarkupProfile(file: config.store.profilePath).filled(from: .builtIn())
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
        Check("page \(name)", [Finding("page.unknown", .error, file: file, ParseError.unknownPage.description)])
    }

    package func checks(of bytes: [UInt8], named name: String, file: String) throws -> [Check] {
        do {
            return try checks(of: ParsedPage(bytes), bytes: bytes, named: name, file: file)
        } catch ParseError.unknownPage {
            return [Self.unknownPage(named: name, file: file)]
        } catch ParseError.refused(let cause) {
            throw InputError(file: file, cause)
        }
    }

    func checks(of parsed: ParsedPage, bytes: [UInt8], named name: String, file: String) throws -> [Check] {
        if let refusal = parsed.refusal {
            let message = "could not look: \(refusal.explanation)"
            return [.inconclusive("page \(name)", rule: "page.\(refusal.error)", file: file, message)]
        }
        let copy = try SavedCopy(bytes: bytes, parsed: parsed)
        var checks = try checks(of: copy, named: name, file: file)
        if copy.wasMirrored, !checks.isEmpty {
            let message = "a mirroring tool has rewritten this page's links, so they were checked as HN writes them"
            checks[0].findings.append(Finding("page.mirrored", .note, file: file, message, cause: ""))
        }
        return checks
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

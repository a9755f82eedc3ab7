import HNCSupport
import HNMarkup
import HNParser

/// Which markup a page has.
extension Markup {
    private static let profiles = Dictionary(
        uniqueKeysWithValues: current.versions.map { markup in (markup, Lazy { Result { try markup.learnedProfile() } })
        })

    /// Those up to this one from which the page differs least, oldest first.
    package func versions(fitting page: PageHooks) throws -> [Markup] {
        let changeCounts = try Parallel.map(versions) { try Change.between($0.profile(), and: page).count }
        let fewest = changeCounts.min()
        return zip(versions, changeCounts).filter { $1 == fewest }.map(\.0)
    }

    /// The newest of the versions that fit. Most pages differ in nothing from this one, and then no other profile is learned.
    func newestVersion(fitting page: PageHooks) throws -> Markup? {
        try Change.between(profile(), and: page).isEmpty ? self : versions(fitting: page).last
    }

    /// A page is old if an earlier markup fits it best, and explains a hook of its that HN has since dropped.
    package func isNewer(than page: PageHooks) throws -> Bool { try !changes(fromOlderVersionsFitting: page).isEmpty }

    /// How an old page differs from each markup that fits it best. Empty for any other page.
    func changes(fromOlderVersionsFitting page: PageHooks) throws -> [[Change]] {
        let unknownToday = Change.between(try profile(), and: page).count { $0.kind == .new }
        guard unknownToday > 0 else { return [] }
        let fitting = try versions(fitting: page).map { Change.between(try $0.profile(), and: page) }
        return fitting.allSatisfy { changes in changes.count { $0.kind == .new } < unknownToday } ? fitting : []
    }

    /// The hooks that our own pages have in it.
    func profile() throws -> MarkupProfile { try Self.profiles[self]?.value.get() ?? learnedProfile() }

    /// Our pages with every sort of row.
    func samplePages() throws -> [ParsedPage] {
        try SampleSite.samplesOfEveryScope.map { try ParsedPage(Array($0.html(in: self).utf8)) }
    }

    private func learnedProfile() throws -> MarkupProfile {
        MarkupProfile(learning: try samplePages().map(PageHooks.init))
    }
}

extension SourcePage {
    /// True if it shows a change that came after this markup, or has values that only the project's reading finds.
    package func isNewer(than markup: Markup) throws -> Bool {
        guard let parsed, case let hooks = PageHooks(parsed), hooks.isComparable else { return false }
        let isCorrected = parsed.corrections?.values.values.contains { !$0.isEmpty } ?? false
        guard try isCorrected || Drift.check(hooks, of: self, against: markup.profile()).verdict == .failed else {
            return false
        }
        return try !markup.isNewer(than: hooks)
    }
}

extension PageHooks {
    /// True if neither page has a hook or a shape that the other lacks.
    package func hasSameMarkup(as other: PageHooks) -> Bool {
        [(self, other), (other, self)].allSatisfy { page, base in
            Drift.findings(in: page, against: MarkupProfile(learning: [base]), file: "").allSatisfy {
                !$0.isError && $0.id != .driftNew
            }
        }
    }
}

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

    /// The last of those. Most pages differ in nothing from this one, and then no other profile is learned.
    func newestVersion(fitting page: PageHooks) throws -> Markup? {
        try Change.between(profile(), and: page).isEmpty ? self : versions(fitting: page).last
    }

    /// The hooks that our own pages have in it.
    func profile() throws -> MarkupProfile { try Self.profiles[self]?.value.get() ?? learnedProfile() }

    private func learnedProfile() throws -> MarkupProfile {
        let pages = try SampleSite.compactSamples.map { try ParsedPage(Array($0.html(in: self).utf8)) }
        return MarkupProfile(learning: pages.map(PageHooks.init))
    }
}

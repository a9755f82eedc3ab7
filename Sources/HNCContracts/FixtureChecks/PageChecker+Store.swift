import HNCSupport

extension PageChecker {
    /// With the store's profile, or with one that is learned from the `baseline` pages.
    package init(
        in store: FixtureStore, scrapers: [Scraper], only: Set<CheckKind>, baseline: [String] = [],
        pins: [PinnedPage] = []
    ) throws {
        guard only != [.scrapers] || !scrapers.isEmpty else { throw InputError("the config declares no scrapers") }
        let kinds = only.isEmpty ? Set(CheckKind.allCases) : only
        let profile: MarkupProfile =
            if !baseline.isEmpty {
                try Self.profile(learnedFrom: baseline)
            } else if kinds.contains(.drift) {
                try .guarding(store)
            } else {
                try .builtIn()
            }
        let fixtures = Lazy { store.currentPages.compactMap { try? $0.reference() } }
        self.init(kinds, scrapers: scrapers, profile: profile, pins: pins, fixtures: fixtures)
    }

    private static func profile(learnedFrom baseline: [String]) throws -> MarkupProfile {
        let pages = try Parallel.map(FolderWalk.pages(at: baseline)) { file in
            PageHooks(try SourcePage(contentsOf: file).reference().parsed)
        }
        guard pages.contains(where: \.isComparable) else {
            throw InputError(file: baseline[0], "the baseline has no page of Hacker News to learn from")
        }
        return MarkupProfile(learning: pages)
    }
}

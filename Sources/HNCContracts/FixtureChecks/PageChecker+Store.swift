import HNCSupport
import HNMarkup

extension PageChecker {
    /// With the store's profile, or with one that is learned from the `baseline` pages.
    package init(
        in store: FixtureStore, scrapers: [Scraper], only: Set<CheckKind>, baseline: [String] = [],
        pins: [PinnedPage] = []
    ) throws {
        let kinds = only.isEmpty ? Set(CheckKind.allCases) : only
        let baselinePages = try Self.pages(ofBaseline: baseline, in: store)
        let profile: MarkupProfile =
            if !baseline.isEmpty {
                MarkupProfile(learning: baselinePages)
            } else if kinds.contains(.drift) {
                try .guarding(store)
            } else {
                try .builtIn()
            }
        let fixtures = Lazy { store.currentPages.compactMap { try? $0.reference() } }
        self.init(kinds, scrapers: scrapers, profile: profile, pins: pins, fixtures: fixtures, reading: store.reading)
        earlierRows = EarlierRows {
            guard baseline.isEmpty else { return baselinePages.map(\.parsed) }
            // A fixture may itself be the page that has drifted.
            let own = fixtures.value.filter { page in
                Drift.findings(in: PageHooks(page.parsed), against: profile, file: "").allSatisfy { !$0.isError }
            }
            return fixtures.value.isEmpty ? (try? Markup.current.samplePages()) ?? [] : own.map(\.parsed)
        }
    }

    private static func pages(ofBaseline baseline: [String], in store: FixtureStore) throws -> [PageHooks] {
        guard !baseline.isEmpty else { return [] }
        let pages = try Parallel.map(FolderWalk.pages(at: baseline)) { file in
            PageHooks(try store.savedPage(at: file).reference().parsed)
        }
        guard pages.contains(where: \.isComparable) else {
            throw InputError(file: baseline[0], "the baseline has no page of Hacker News to learn from")
        }
        return pages
    }
}

extension FixtureStore {
    /// A page that need be no fixture, as the project reads it.
    package func savedPage(at file: String, request: PageRequest? = nil) throws -> SourcePage {
        try SourcePage(contentsOf: file, reading: reading(ofPageAt: file), request: request)
    }
}

extension Set<CheckKind> {
    /// Throws if only scrapers are to be checked, and there is none.
    package func require(among scrapers: [Scraper]) throws {
        guard self != [.scrapers] || !scrapers.isEmpty else { throw InputError("the config declares no scrapers") }
    }
}

import HNCSupport

/// What `snapshots update` stores.
package struct GeneratedFiles {
    /// Nil without fixtures.
    package let profile: LearnedProfile?
    /// A golden and a snapshot for each fixture, what each program prints for it, and last the profile.
    package let all: [any GeneratedFile]
    /// One for each program that fails on a fixture.
    package private(set) var failures: [InputError] = []
    /// One for each test that has handed back nothing.
    package private(set) var unreached: [UnreachedTest] = []
    /// The closures that have snapshots, and that nothing here has run.
    package let unstartedClosures: [String]

    /// - Parameter runs: For each program that fetches for itself, and so needs no fixture, its snapshot or why it has none.
    package init(in store: FixtureStore, scrapers: [Scraper] = [], runs: [Result<OutputSnapshot?, InputError>] = [])
        throws
    {
        let needsNoFixtures = try !runs.isEmpty && scrapers.isEmpty && store.entries().isEmpty
        let fixtures = try needsNoFixtures ? [] : store.requiredFixtures()
        profile = try needsNoFixtures ? nil : LearnedProfile(of: fixtures, at: store.profilePath)
        let perFixture = try fixtures.flatMap { fixture -> [any GeneratedFile] in
            [try store.golden(of: fixture), store.snapshot(of: fixture)]
        }
        let programs = scrapers.compactMap { OutputSnapshots(of: $0, in: store.outputsFolder) }
        let pages = fixtures.filter(\.takesOutputSnapshots).map(\.page)
        unstartedClosures = try OutputSnapshots.closures(in: store.outputsFolder, besides: scrapers.map(\.name))
        var outputs: [any GeneratedFile] = []
        for program in programs {
            do {
                let (files, failure) = try program.files(for: pages)
                outputs += files
                if let failure { failures.append(failure) }
            } catch let test as UnreachedTest {
                unreached.append(test)
            }
        }
        for run in runs {
            switch run {
            case .success(let snapshot): outputs += [snapshot].compactMap(\.self)
            case .failure(let failure): failures.append(failure)
            }
        }
        all = perFixture + outputs + [profile].compactMap(\.self)
    }
}

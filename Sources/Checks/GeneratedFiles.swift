import HNCRecordings

/// What `snapshots update` stores.
package struct GeneratedFiles {
    package let profile: LearnedProfile
    /// A golden and a snapshot for each fixture, and last the profile.
    package let all: [any Expectation]

    package init(in store: FixtureStore) throws {
        let fixtures = try store.requiredFixtures()
        profile = try LearnedProfile(of: fixtures, at: store.profilePath)
        let perFixture = try fixtures.flatMap { fixture -> [any Expectation] in
            [try store.golden(of: fixture), store.snapshot(of: fixture)]
        }
        all = perFixture + [profile]
    }
}

import HNCRecordings

/// What `snapshots update` stores.
package struct GeneratedFiles {
    package let profile: LearnedProfile
    /// A golden and a snapshot for each fixture, and last the profile.
    package let all: [any GeneratedFile]

    package init(in store: FixtureStore) throws {
        let fixtures = try store.requiredFixtures()
        profile = try LearnedProfile(of: fixtures, at: store.profilePath)
        let perFixture = try fixtures.flatMap { fixture -> [any GeneratedFile] in
            [try store.golden(of: fixture), store.snapshot(of: fixture)]
        }
        all = perFixture + [profile]
    }
}

import HNCSupport
import HNMarkup
import HNParser

/// Makes newly recorded pages the standard: fixtures of an older markup retire, and pins move to the new pages.
package struct Acceptance {
    /// The fixtures that from now on only test the parser.
    package private(set) var superseded: [String] = []
    /// The new fixtures that took over a pin.
    package private(set) var repinned: [String] = []

    /// Accepting a page that makes no sense would hide the break for good. Returns the reason, if there is one.
    package static func objection(to recording: Recording) -> String? {
        Invariants().findings(in: recording.page, file: "").first(where: \.isError)?.message
    }

    /// Throws if the profile cannot be read, which is better known before a page has been recorded.
    package static func requireProfile(in store: FixtureStore) throws { _ = try MarkupProfile.guarding(store) }

    /// The path of a fixture whose markup HN brought after this page's, and which accepting the page would retire.
    package static func newerFixture(than recording: Recording, in store: FixtureStore) throws -> String? {
        func changeCounts(of page: PageHooks) throws -> [Int] {
            try Markup.current.versions(fitting: page).map(\.changeCount)
        }
        let page = try PageHooks(Fixture(named: "", html: String(decoding: recording.bytes, as: UTF8.self), nil))
        guard page.isComparable, let newest = try changeCounts(of: page).last else { return nil }
        let profile = MarkupProfile(learning: [page])
        return try store.fixtures().filter(\.isCurrent).first { fixture in
            let hooks = try PageHooks(fixture)
            return try Drift.findings(in: hooks, against: profile, file: "").contains(where: \.isError)
                && changeCounts(of: hooks).first ?? 0 > newest
        }?.page.file
    }

    /// Writes the metadata of the fixtures that it affects.
    package init(of names: Set<String>, in store: FixtureStore, on date: String) throws {
        let fixtures = try store.requiredFixtures()
        let accepted = fixtures.filter { names.contains($0.name) }
        let others = fixtures.filter { !names.contains($0.name) }
        for fixture in try Self.outdated(among: others.filter(\.isCurrent), by: accepted, in: store) {
            var metadata = fixture.metadata ?? Self.metadata(describing: fixture, on: date)
            metadata.isSuperseded = true
            try store.write(metadata, for: fixture.name)
            superseded.append(fixture.name)
        }
        for fixture in accepted { try movePins(from: others, to: fixture, in: store) }
    }

    /// A fixture is outdated if it drifts against the new pages in either direction, or if it is of another kind and
    /// still has what they show to be gone.
    private static func outdated(among fixtures: [Fixture], by accepted: [Fixture], in store: FixtureStore) throws
        -> [Fixture]
    {
        let newPages = try accepted.map(PageHooks.init)
        let newProfile = MarkupProfile(learning: newPages)
        let oldPages = try fixtures.map(PageHooks.init)
        let oldProfiles = oldPages.map { MarkupProfile(learning: [$0]) }
        let shifts = (oldProfiles + [try MarkupProfile.guarding(store)]).map { old in
            MarkupShift(from: old, to: newProfile)
        }

        func drifts(_ page: PageHooks, from profile: MarkupProfile) -> Bool {
            Drift.findings(in: page, against: profile, file: "").contains(where: \.isError)
        }
        let outdated = fixtures.indices.filter { index in
            drifts(oldPages[index], from: newProfile) || shifts.contains { $0.outdates(oldPages[index]) }
                || newPages.contains { drifts($0, from: oldProfiles[index]) }
        }
        return outdated.map { fixtures[$0] }
    }

    /// The new pin is written first, so that a killed run leaves the route pinned.
    private mutating func movePins(from others: [Fixture], to fixture: Fixture, in store: FixtureStore) throws {
        guard var metadata = fixture.metadata else { return }
        let holders = others.filter { other in
            other.metadata?.isPinned == true
                && other.route.map(Route.init(_:))?.canonical == Route(metadata.route).canonical
        }
        guard !holders.isEmpty else { return }
        metadata.isPinned = true
        try store.write(metadata, for: fixture.name)
        repinned.append(fixture.name)
        for holder in holders {
            guard var old = holder.metadata else { continue }
            old.isPinned = false
            old.isSuperseded = old.isSuperseded || superseded.contains(holder.name)
            try store.write(old, for: holder.name)
        }
    }

    private static func metadata(describing fixture: Fixture, on date: String) -> Fixture.Metadata {
        Fixture.Metadata(
            route: fixture.route ?? fixture.name, date: date, signedIn: fixture.model.signedInAs != nil)
    }
}

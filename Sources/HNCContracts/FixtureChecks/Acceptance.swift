import HNCSupport
import HNMarkup
import HNParser

/// Makes newly recorded pages the standard: fixtures of an older markup retire, and pins move to the new pages.
package struct Acceptance {
    /// The fixtures that from now on only test the parser.
    package private(set) var superseded: [String] = []
    /// The new fixtures that took over a pin.
    package private(set) var repinned: [String] = []
    /// The entries of the reading that served only the superseded fixtures, as when HN takes a change back.
    package private(set) var spentKeys: [ReadingKey] = []

    /// Throws if the profile cannot be read, which is better known before a page has been recorded.
    package static func requireProfile(in store: FixtureStore) throws { _ = try MarkupProfile.guarding(store) }

    /// The path of a fixture whose markup HN brought after this page's, and which accepting the page would retire.
    package static func newerFixture(than recording: Recording, in store: FixtureStore) throws -> String? {
        func changeCounts(of page: PageHooks) throws -> [Int] {
            try Markup.current.versions(fitting: page).map(\.changeCount)
        }
        let page = PageHooks(recording.parsed)
        // A markup that is new throughout fits an old one no worse than today's.
        guard page.isComparable, try Markup.current.isNewer(than: page), let newest = try changeCounts(of: page).last
        else { return nil }
        let profile = MarkupProfile(learning: [page])
        return try store.fixtures().filter(\.isCurrent).first { fixture in
            let hooks = try PageHooks(fixture)
            return try drifts(hooks, from: profile) && changeCounts(of: hooks).first ?? 0 > newest
        }?.page.file
    }

    /// Those of these pages that drift against the current fixtures, and are otherwise sound.
    package static func drifting(among pages: [SourcePage], in store: FixtureStore) throws -> [SourcePage] {
        guard !pages.isEmpty else { return [] }
        let profile = try MarkupProfile(ofCurrentFixturesIn: store).filled(from: .builtIn())
        return pages.filter { page in
            guard let hooks = page.parsed.map(PageHooks.init), hooks.isComparable else { return false }
            return Drift.check(hooks, of: page, against: profile).verdict == .failed && page.objections.isEmpty
        }
    }

    /// Writes the metadata of the fixtures that it affects.
    /// - Parameters:
    ///   - names: Those of the new fixtures.
    ///   - store: With the reading that the project had until now.
    ///   - reading: That of the new fixtures.
    ///   - date: Today.
    /// - Throws: If a fixture cannot be read or written.
    package init(of names: Set<String>, in store: FixtureStore, readBy reading: ProjectReading, on date: String) throws
    {
        var newStore = store
        newStore.reading = reading
        let entries = try store.entries()
        let accepted = try Parallel.map(entries.filter { names.contains($0.name) }, newStore.fixture)
        let others = try Parallel.map(entries.filter { !names.contains($0.name) }, store.fixture)
        let current = others.filter(\.isCurrent)
        let drifting = Set(try Self.outdated(among: current, by: accepted, in: store).map(\.name))
        // HN may change its values and keep its markup. The new reading would then misread the old pages.
        func isMisread(_ fixture: Fixture) throws -> Bool {
            try reading.json != store.reading.json && fixture.page.read(by: reading).savedModel != fixture.model
        }
        for fixture in try current.filter({ try drifting.contains($0.name) || isMisread($0) }) {
            var metadata = fixture.metadata ?? Self.metadata(describing: fixture, on: date)
            metadata.isSuperseded = true
            metadata.reading = store.reading.rules == nil ? nil : store.reading.json
            try store.write(metadata, for: fixture.name)
            superseded.append(fixture.name)
        }
        let retired = current.filter { superseded.contains($0.name) }
        let remaining = accepted + current.filter { !superseded.contains($0.name) }
        spentKeys = reading.ruleKeys.filter { key in
            reading[key] == store.reading[key] && retired.contains { $0.isRead(by: key) }
                && !remaining.contains { $0.isRead(by: key) }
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

        let outdated = fixtures.indices.filter { index in
            drifts(oldPages[index], from: newProfile) || shifts.contains { $0.outdates(oldPages[index]) }
                || newPages.contains { drifts($0, from: oldProfiles[index]) }
        }
        return outdated.map { fixtures[$0] }
    }

    private static func drifts(_ page: PageHooks, from profile: MarkupProfile) -> Bool {
        Drift.findings(in: page, against: profile, file: "").contains(where: \.isError)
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
            let entry = FixtureStore.Entry(name: holder.name, path: holder.page.file)
            guard var old = try store.metadata(of: entry) else { continue }
            old.isPinned = false
            try store.write(old, for: holder.name)
        }
    }

    private static func metadata(describing fixture: Fixture, on date: String) -> Fixture.Metadata {
        Fixture.Metadata(
            route: fixture.route ?? fixture.name, date: date, signedIn: fixture.model.signedInAs != nil)
    }
}

import HNCSupport

extension MarkupProfile {
    /// What drift compares with: the stored profile, filled from the built-in one, or else that alone.
    static func guarding(_ store: FixtureStore) throws -> MarkupProfile {
        guard Files.exists(store.profilePath) else { return try .builtIn() }
        var stored: MarkupProfile
        do {
            stored = try MarkupProfile(file: store.profilePath)
        } catch {
            try FileKind.profile.requireRoom(at: store.profilePath, knownVersion: formatVersion)
            throw error
        }
        if !stored.hasOutlines { try stored.migrate(in: store) }
        return try stored.filled(from: .builtIn())
    }

    /// What `snapshots update` would store.
    init(ofCurrentFixturesIn store: FixtureStore) throws {
        let pages = try Parallel.map(store.currentPages) { $0.parsed.map(PageHooks.init) }.compactMap(\.self)
        self.init(learning: pages)
        _ = relax(toFit: pages)
    }

    /// False for a profile of revision 1 or 2.
    private var hasOutlines: Bool { sections.values.contains { !$0.outlines.isEmpty } }

    /// Learns the outlines and the scopes that it lacks from its fixtures. Without any, today's outlines serve.
    private mutating func migrate(in store: FixtureStore) throws {
        let learned = try MarkupProfile(ofCurrentFixturesIn: store)
        sections.merge(learned.sections) { stored, _ in stored }
        for (scope, section) in try learned.filled(from: .builtIn()).sections {
            sections[scope]?.outlines = section.outlines
            sections[scope]?.toleratedShapeChanges = section.toleratedShapeChanges
        }
    }
}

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

    /// Learns the outlines that the profile lacks from the fixtures that it was learned from. Without any, today's serve.
    private mutating func migrate(in store: FixtureStore) throws {
        let pages = try Parallel.map(store.currentPages) { $0.parsed.map(PageHooks.init) }.compactMap(\.self)
        takeOutlines(from: try MarkupProfile(learning: pages).filled(from: .builtIn()))
    }
}

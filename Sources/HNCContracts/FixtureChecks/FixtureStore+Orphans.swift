import HNCSupport

extension FixtureStore {
    /// The generated files whose page is gone, or whose scraper is.
    package func orphans(ofScrapersNamed scrapers: [String]) throws -> [String] {
        let current = try entries().filter { (try? metadata(of: $0))?.isSuperseded != true }
        return try orphans()
            + OutputSnapshots.orphans(in: outputsFolder, pages: Set(current.map(\.name)), scrapers: scrapers)
    }

    /// What killed runs had begun to write.
    package var leftovers: [String] {
        let stored = FileKind("stored file", anyOf: [.page, .metadata, .golden, .snapshot, .profile, .outputSnapshot])
        return Set([fixturesFolder, snapshotsFolder].flatMap(Files.leftovers(in:))).filter(stored.hasRoom).sorted()
    }
}

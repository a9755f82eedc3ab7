import HNCSupport
import HNParser

/// Adds recordings to the fixtures. An earlier recording is never lost, unless that is asked for.
package struct Recorder {
    private static let namesPerDay = 1000

    private let store: FixtureStore
    private let replaces: Bool
    /// By their folded form. Even with `replaces`, one run does not write over its own pages.
    private var written: [String: String] = [:]
    private var spellings = Spellings()

    package init(store: FixtureStore, replaces: Bool) {
        self.store = store
        self.replaces = replaces
    }

    /// Stores each under its `suggestion`, if that is usable and free, and tells `added` the fixture's name.
    package mutating func add(
        _ recordings: [(recording: Recording, suggestion: String?)], added: (_ name: String, Recording) throws -> Void
    ) throws {
        // Another run may be choosing names too.
        try FileLock.holding(folder: store.fixturesFolder) {
            spellings = Spellings()
            for (recording, suggestion) in recordings { try added(add(recording, as: suggestion), recording) }
        }
    }

    private mutating func add(_ recording: Recording, as suggestion: String?) throws -> String {
        let base = suggestion.flatMap(Recording.name(for:)) ?? Recording.name(for: Route(recording.metadata.route))
        let name = try freeName(like: base, for: recording)
        var metadata = recording.metadata
        let earlier = try? store.metadata(of: FixtureStore.Entry(name: name, path: store.pagePath(name)))
        if let earlier, earlier.isPinned, Route(earlier.route).canonical == Route(metadata.route).canonical {
            metadata.isPinned = true
        }
        try FileKind.page.requireRoom(at: store.pagePath(name))
        try FileKind.metadata.requireRoom(at: store.metadataPath(name), knownVersion: Fixture.Metadata.currentVersion)
        for file in try store.files(named: name, page: recording.bytes, metadata) {
            try Files.write(file.bytes, to: file.path)
        }
        written[Spellings.folded(name)] = name
        return name
    }

    private mutating func freeName(like base: String, for recording: Recording) throws -> String {
        let dated = "\(base)-\(recording.metadata.date)"
        for choice in [base, dated] + (2...Self.namesPerDay).map({ "\(dated)-\($0)" }) {
            let ownName = written[Spellings.folded(choice)]
            guard let name = ownName ?? spellings.existing(store.pagePath(choice)).map(Paths.stem) else {
                if isUnclaimed(choice) { return choice }
                continue
            }
            let path = store.pagePath(name)
            let isReplaced = replaces && ownName == nil && Files.exists(path)
            if isReplaced || (try? Files.read(path)) == recording.bytes { return name }
        }
        throw InputError(file: store.pagePath(base), "the name is taken; give another with --name")
    }

    /// False if a file that is there would clash with one of a new fixture of this name.
    private mutating func isUnclaimed(_ name: String) -> Bool {
        guard spellings.existing(Paths.join(store.fixturesFolder, name + ".htm")) == nil else { return false }
        let sideFiles: [(path: String, kind: FileKind)] = [
            (store.metadataPath(name), .metadata), (store.goldenPath(name), .golden),
            (store.snapshotPath(name), .snapshot),
        ]
        return sideFiles.allSatisfy { path, kind in
            spellings.existing(path).map { $0 == path && kind.hasRoom(at: path) } ?? true
        }
    }
}

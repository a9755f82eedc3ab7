import HNCFiles
import HNCText
import HNParser

/// Adds recordings to the fixtures. An earlier recording is never lost, unless that is asked for.
package struct Recorder {
    private static let namesPerDay = 1000

    private let store: FixtureStore
    private let replaces: Bool
    /// Even with `replaces`, one run does not write over its own pages.
    private var written: Set<String> = []

    package init(store: FixtureStore, replaces: Bool) {
        self.store = store
        self.replaces = replaces
    }

    /// Returns the fixture's name, which is `suggestion` if that is usable and free.
    package mutating func add(_ recording: Recording, as suggestion: String?) throws -> String {
        let base = suggestion.flatMap(Recording.name(for:)) ?? Recording.name(for: Route(recording.metadata.route))
        // Another run may be choosing a name too.
        let lock = try FileLock(folder: store.fixturesFolder)
        defer { lock.release() }
        let name = try freeName(like: base, for: recording)
        var metadata = recording.metadata
        let earlier = try? store.metadata(of: FixtureStore.Entry(name: name, path: store.pagePath(name)))
        if let earlier, earlier.isPinned, Route(earlier.route).canonical == Route(metadata.route).canonical {
            metadata.isPinned = true
        }
        for file in try store.files(named: name, page: recording.bytes, metadata) {
            try Files.write(file.bytes, to: file.path)
        }
        written.insert(name)
        return name
    }

    private func freeName(like base: String, for recording: Recording) throws -> String {
        let dated = "\(base)-\(recording.metadata.date)"
        let choices = [base, dated] + (2...Self.namesPerDay).map { number in "\(dated)-\(number)" }
        let free = choices.first { name in
            let path = store.pagePath(name)
            return !Files.exists(path) || (replaces && !written.contains(name))
                || (try? Files.read(path)) == recording.bytes
        }
        guard let free else {
            throw InputError(file: store.pagePath(base), "the name is taken; give another with --name")
        }
        return free
    }
}

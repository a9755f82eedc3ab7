import Checks
import HNCContracts
import HNCMonitor
import HNCRun
import HNCSelectors
import HNCSupport

/// All that `accept` does to a project. It is worked out first, so that a refusal leaves every file as it was.
struct Adoption {
    private let session: RecordingSession
    private let offers: [RecordingSession.Offer]
    private let recordings: [Recording]
    private let learner: ReadingLearner
    private let configPath: String
    private let progress: @Sendable (String) -> Void

    /// - Parameters:
    ///   - offers: The pages.
    ///   - pages: The same, as the project reads them so far.
    ///   - session: Records them.
    ///   - call: Has the options.
    /// - Throws: If a page must not become the standard.
    init(of offers: [RecordingSession.Offer], as pages: [SourcePage], in session: RecordingSession, call: Invocation)
        throws
    {
        let store = session.config.store
        let learner = try ReadingLearner(on: pages, from: store.reading, pins: store.pins())
        self.session = session
        self.offers = offers
        self.learner = learner
        configPath = call.configPath
        progress = call.log.status
        recordings = try zip(offers, pages).map { offer, page in
            var recording = try session.recording(of: offer, readBy: learner.reading)
            recording.metadata.isAsSent = page.isAsSent
            return recording
        }
        try learner.requireSense()
        if !call.has(.force) { try learner.requireGroundsToGiveUp(on: pages) }
        if !call.has(.force), !call.has(.live) { try requireNewMarkup() }
        _ = try editedConfig(with: learner.reading)
    }

    func carryOut() throws {
        var store = session.config.store
        var recorder = session.recorder
        let names = try session.store(recordings, of: offers, by: &recorder)
        // The old fixtures take their reading with them before the config gets another.
        let acceptance = try FileLock.holding(folder: store.fixturesFolder) {
            try Acceptance(of: Set(names), in: store, readBy: learner.reading, on: session.day)
        }
        store.reading = try acceptance.spentKeys.reduce(learner.reading) { try $0.setting($1, to: nil) }
        let isConfigNew = try FileLock.editing(configPath) {
            guard let text = try editedConfig(with: store.reading) else { return false }
            try Files.write(text.utf8, to: configPath)
            return true
        }
        for lesson in learner.lessons where !acceptance.spentKeys.contains(lesson.key) {
            try Console.say(Secrets.masking(message: lesson.message).printable)
        }
        for key in acceptance.spentKeys { try Console.say("removed \(key.place), which was for the older markup") }
        if isConfigNew { try Console.say("wrote \(configPath), where you can correct the \"reading\"") }
        try recordUnchangedRoutes(in: store, by: &recorder)
        for name in acceptance.repinned { try Console.say("pinned \(store.pagePath(name))") }
        if !acceptance.superseded.isEmpty {
            let names = listed(acceptance.superseded, first: .max)
            try Console.say("Older markup, retired and kept only to test the parser: \(names).")
        }
        try removeBrokenExample(in: store)
        // A scraper that the change has broken must not get its first snapshots now.
        func hasSnapshots(_ name: String) -> Bool { OutputSnapshots.areStarted(for: name, in: store.outputsFolder) }
        let config = session.config
        let tests = SwiftTests(
            config.testEntries.filter { hasSnapshots($0.name) }, in: config.folder, store: store, progress: progress)
        let started =
            try config.scrapers.filter { hasSnapshots($0.name) } + (tests?.scrapers(reading: store.currentPages) ?? [])
        try GeneratedFiles.reportingGaps(in: store, scrapers: started).store()
        Console.error("Next: " + OwnCommand.line("check"))
    }

    private func requireNewMarkup() throws {
        for (offer, recording) in zip(offers, recordings) {
            guard let newer = try Acceptance.newerFixture(than: recording, in: session.config.store) else { continue }
            throw InputError(
                file: offer.source,
                "not accepted, because its markup is older than that of \(newer). If HN has gone back, give --force")
        }
    }

    /// Nil if the reading stays as it is.
    private func editedConfig(with reading: ProjectReading) throws -> String? {
        guard reading.json != session.config.store.reading.json else { return nil }
        var config = try ConfigText(path: configPath)
        try config.setReading(to: reading.json)
        return config.text
    }

    /// A route that the change has not reached would fail against the new pages alone.
    private func recordUnchangedRoutes(in store: FixtureStore, by recorder: inout Recorder) throws {
        let folders = Set(offers.filter { $0.fetched == nil }.map { Paths.folder(of: $0.source) })
        let files = folders.sorted().flatMap { PassedPages(besideFailedPagesIn: $0).paths }
        let passed = files.compactMap { try? SourcePage(contentsOf: $0, reading: store.reading) }
        for page in try Acceptance.drifting(among: passed, in: store) {
            let offer = RecordingSession.Offer(source: page.file, bytes: page.bytes, route: nil, suggestion: page.name)
            guard var recording = try? session.recording(of: offer, readBy: store.reading) else { continue }
            recording.metadata.isAsSent = true
            try recorder.add([(recording, page.name)]) { name, _ in
                try Console.say(
                    "recorded \(store.pagePath(name)) too, since HN has left /\(recording.metadata.route) as it was")
            }
        }
    }

    /// The starter's scraper stands for nobody's code, so nobody should have to mend it.
    private func removeBrokenExample(in store: FixtureStore) throws {
        let name = session.config.exampleScraperName
        guard let example = session.config.scrapers.first(where: { $0.name == name }), !Files.isReadOnly(configPath),
            try FixtureChecker(store: store, scrapers: [example], only: [.scrapers]).report(on: store.entries()).verdict
                != .passed
        else { return }
        try FileLock.editing(configPath) {
            var config = try ConfigText(path: configPath)
            try config.remove(from: "scrapers") { $0["name"]?.string == name }
            try Files.write(config.text.utf8, to: configPath)
        }
        try Console.say("removed the unedited example scraper from \(configPath), since it is for the older markup")
    }
}

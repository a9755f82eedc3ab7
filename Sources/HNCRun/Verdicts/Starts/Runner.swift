import HNCBytes
import HNCContracts
import HNCSupport
import HNMarkup
import HNParser

/// Starts one program, in the scenes that it is asked for, and keeps what it saw.
final class Runner: Sendable {
    /// What all the starts of one runner have in common.
    struct Setup: Sendable {
        let scraper: RunScraper
        let enclosure: Enclosure
        var realPages: [SourcePage]
        let newMarkup: NewMarkup?
        /// No program is blamed for these.
        var unjudged = Unjudged()
        let progress: @Sendable (String) -> Void
        /// True under `--fix`.
        var isFixing = false
        fileprivate var replacedFiles: [String: [UInt8]] = [:]
        /// The program may look at the clock, so our stories are from its last day.
        var now = Platform.unixSeconds
        fileprivate let began = Platform.steadySeconds
        fileprivate let starts = Locked(0)

        init(
            _ scraper: RunScraper, in enclosure: Enclosure, realPages: [SourcePage],
            newMarkup: NewMarkup?, progress: @escaping @Sendable (String) -> Void
        ) {
            self.scraper = scraper
            self.enclosure = enclosure
            self.realPages = realPages
            self.newMarkup = newMarkup
            self.progress = progress
        }

        /// The site as it is now, as far as the real pages show.
        func today(in markup: Markup, with oddities: Set<Oddity> = []) -> Scene {
            Scene(markup: markup, oddities: oddities, servesRealPages: !realPages.isEmpty || newMarkup != nil)
        }

        func site(for scene: Scene) -> InventedSite {
            var site = InventedSite(InventedItems(now: now, oddities: scene.oddities), in: scene.markup)
            site.realPages = realPages
            site.servesRealBytes = scene.servesRealPages
            site.newMarkup = newMarkup
            site.isThrottled = scene.isThrottled
            return site
        }
    }

    /// What one start did, before it is read.
    struct Start {
        let result: Enclosure.Result
        let visits: Visits.Record
    }

    /// So many paths show whether a change touches a program.
    private static let routeLimit = 6
    /// A program that has yielded is stopped once it has asked for no new rows for this share of its time limit. By default
    /// that is longer than the 30 s for which a polite one waits between two pages.
    private static let quietShare = 7.0 / 12
    /// The same, once it has shown that it never ends.
    private static let daemonsQuietShare = 1.0 / 12
    private static let secondsBeforeProgress = 2.0

    let setup: Setup
    private let seen = Locked<[Observation]>([])

    init(_ setup: Setup) { self.setup = setup }

    var scraper: RunScraper { setup.scraper }
    var realPages: [SourcePage] { setup.realPages }
    var observations: [Observation] { seen.withLock { $0 } }
    /// With those of the runners that were made from it.
    var startCount: Int { setup.starts.withLock(\.self) }

    func today(in markup: Markup, with oddities: Set<Oddity> = []) -> Scene { setup.today(in: markup, with: oddities) }

    /// The same program, with other content in some files, by their absolute paths.
    func replacing(_ files: [String: [UInt8]]) -> Runner {
        var other = setup
        other.replacedFiles = files
        return Runner(other)
    }

    var withoutRealPages: Runner {
        var other = setup
        other.realPages = []
        return Runner(other)
    }

    func observe(_ scenes: [Scene]) throws -> [Observation] { try Parallel.map(scenes) { try observe($0) } }

    func observe(_ scene: Scene) throws -> Observation {
        if let known = observations.first(where: { $0.scene == scene }) { return known }
        if Platform.steadySeconds - setup.began > Self.secondsBeforeProgress {
            setup.progress("running \(scraper.label) \(phrase(for: scene))")
        }
        var plain = scene
        plain.oddities = []
        plain.repeatCount = 0
        let keys = observations.first { $0.scene == plain && !$0.isEmpty && !scene.oddities.isEmpty }?.values.keys
        let start = try start(on: setup.site(for: scene))
        let observation = self.observation(of: start, in: scene, knownKeys: keys)
        seen.withLock { $0.append(observation) }
        return observation
    }

    /// One start, of which nothing is kept.
    func start(on site: InventedSite) throws -> Start {
        setup.starts.add(1)
        let timeout = site.isThrottled ? scraper.timeout * Self.daemonsQuietShare : scraper.timeout
        var job = Enclosure.Job(scraper.words, input: scraper.input, timeout: timeout)
        job.replacedFiles = setup.replacedFiles
        job.maySend = true
        let visits = Visits(to: site)
        var lastLook = 0.0
        let result = try setup.enclosure.run(job, answering: visits.answer(to:)) { soFar in
            let record = visits.record
            let isKnown = hasBeenStopped(asFarAs: record)
            let quiet =
                scraper.timeout * (isKnown || record.idleRequests > 1 ? Self.daemonsQuietShare : Self.quietShare)
            guard let news = record.lastNews, Platform.steadySeconds - max(news, lastLook) > quiet else { return nil }
            defer { lastLook = Platform.steadySeconds }
            // Its values may still be in its buffer, which it writes when it is interrupted.
            let start = Start(result: soFar(), visits: record)
            guard isKnown || observation(of: start, in: Scene(markup: site.markup)).values.hasResults else {
                return nil
            }
            return "had given values, and then asked for no new rows for \(quiet.plain) s"
        }
        return Start(result: result, visits: visits.record)
    }

    func observation(of start: Start, in scene: Scene, knownKeys: RecordTable.Keys? = nil) -> Observation {
        var unjudged = setup.unjudged
        if scene.markup.timestamp(0) == nil, !scene.servesRealPages {
            unjudged.fields.formUnion(Field.all.filter { $0.form == .time && !$0.has(.day) })
        }
        let served = ServedRows(on: start.visits.pages, unjudged: unjudged)
        let folder = setup.enclosure.folder
        let values = FoundValues(
            of: OutputText.all(in: start.result, folder: folder, served: served), served: served, by: scraper,
            knownKeys: knownKeys,
            isCutShort: start.result.outcome.stopReason != nil)
        return Observation(
            scene: scene, values: values, served: served, visits: start.visits,
            ending: Ending(of: start.result, folder: folder),
            strictness: scraper.strictness)
    }

    func items(in scene: Scene) -> InventedItems { setup.site(for: scene).items }

    /// Equal for two scenes that would show these visits the same.
    func fingerprint(of scene: Scene, for visits: Visits.Record) -> UInt64 {
        var paths: Set<String> = []
        let routes = visits.routes.filter { paths.insert($0.path).inserted }.prefix(Self.routeLimit)
        let readers = [[:]] + (visits.reader.map { [["cookie": "user=\($0)"]] } ?? [])
        let site = setup.site(for: scene)
        let pages = readers.flatMap { headers in
            routes.map { site.answer(to: Request(target: "/\($0)", headers: headers)) }
        }
        return UInt64(hashing: pages.lazy.flatMap(\.response.body))
    }

    /// True if it has come as far as an earlier start that gave values and had to be stopped.
    private func hasBeenStopped(asFarAs record: Visits.Record) -> Bool {
        observations.contains { $0.stopReason != nil && !$0.isEmpty && $0.visits.pages.count <= record.pages.count }
    }

    private func phrase(for scene: Scene) -> String {
        if !setup.replacedFiles.isEmpty { return "with repairs" }
        if scene.isThrottled { return "on an error page" }
        if scene.repeatCount > 0 { return "once more" }
        guard scene.oddities.isEmpty else { return "on awkward content" }
        return scene.servesRealPages
            ? "on the newest pages" : "in the markup of \(scene.markup.lastChange?.day ?? Markup.firstDay)"
    }
}

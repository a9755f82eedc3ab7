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
        fileprivate(set) var replacedFiles: [String: [UInt8]] = [:]
        /// If true, a server or a reader that shows nothing is given time.
        fileprivate(set) var isPatient = false
        /// The program may look at the clock, so our stories are from its last day.
        var now = Platform.unixSeconds
        let starts = Locked(0)
        let needs = Locked<Needs>([])
        let privateTrust: Lazy<PrivateTrust>
        /// For a server whose pages the user has not named.
        let routes: Lazy<[String]>

        init(
            _ scraper: RunScraper, in enclosure: Enclosure, realPages: [SourcePage],
            newMarkup: NewMarkup?, progress: @escaping @Sendable (String) -> Void
        ) {
            self.scraper = scraper
            self.enclosure = enclosure
            self.realPages = realPages
            self.newMarkup = newMarkup
            self.progress = progress
            privateTrust = Lazy { enclosure.privateTrust(for: scraper.words) }
            routes = Lazy { SourceRoutes.all(of: scraper) }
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

    /// So many paths show whether a change touches a program.
    private static let routeLimit = 6

    let setup: Setup
    let pace = Locked<WaitingProgram.Pace>([])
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

    /// The same program, given more time. Nil unless its starts may have been ended too soon.
    func withPatience() throws -> Runner? {
        guard !setup.isPatient, pace.withLock(\.needsPatience) else { return nil }
        var other = setup
        other.isPatient = true
        let patient = Runner(other)
        // Where values have gone elsewhere, one start tells whether waiting brings more.
        let hasty = observations.first { !$0.isEmpty && $0.ending.wasFinished }
        guard pace.withLock(\.self) == .showedNothing, let hasty else { return patient }
        let slow = try patient.observe(hasty.scene)
        let gains =
            slow.values.placedCount > hasty.values.placedCount || slow.visits.pages.count > hasty.visits.pages.count
        return gains ? patient : nil
    }

    var withoutRealPages: Runner {
        var other = setup
        other.realPages = []
        return Runner(other)
    }

    func observe(_ scenes: [Scene]) throws -> [Observation] { try Parallel.map(scenes) { try observe($0) } }

    func observe(_ scene: Scene) throws -> Observation {
        if let known = observations.first(where: { $0.scene == scene }) { return known }
        setup.progress("running \(scraper.label) \(phrase(for: scene))")
        var plain = scene
        plain.oddities = []
        plain.repeatCount = 0
        let keys = observations.first { $0.scene == plain && !$0.isEmpty && !scene.oddities.isEmpty }?.values.keys
        let start = try start(on: setup.site(for: scene))
        let observation = self.observation(of: start, in: scene, knownKeys: keys)
        seen.withLock { $0.append(observation) }
        return observation
    }

    func observation(of start: Start, in scene: Scene, knownKeys: RecordTable.Keys? = nil) -> Observation {
        var unjudged = setup.unjudged
        if scene.markup.timestamp(0) == nil, !scene.servesRealPages {
            unjudged.fields.formUnion(Field.all.filter { $0.form == .time && !$0.has(.day) })
        }
        let served = ServedRows(on: start.visits.pages, unjudged: unjudged)
        let folder = setup.enclosure.folder
        let values = FoundValues(
            of: OutputText.all(in: start, folder: folder, served: served), served: served, by: scraper,
            knownKeys: knownKeys,
            isCutShort: start.result.outcome.stopReason != nil)
        return Observation(
            scene: scene, values: values, served: served, visits: start.visits,
            ending: Ending(of: start, folder: folder),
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

    private func phrase(for scene: Scene) -> String {
        if !setup.replacedFiles.isEmpty { return "with repairs" }
        if scene.isThrottled { return "on an error page" }
        if scene.repeatCount > 0 { return "once more" }
        guard scene.oddities.isEmpty else { return "on awkward content" }
        return scene.servesRealPages
            ? "on the newest pages" : "in the markup of \(scene.markup.lastChange?.day ?? Markup.firstDay)"
    }
}

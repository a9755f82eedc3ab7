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
        fileprivate let now = Platform.unixSeconds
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
            return site
        }
    }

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
        setup.starts.add(1)
        var job = Enclosure.Job(scraper.words, input: scraper.input, timeout: scraper.timeout)
        job.replacedFiles = setup.replacedFiles
        let visits = Visits(to: setup.site(for: scene))
        var lastLook = 0.0
        let result = try setup.enclosure.run(job, answering: visits.answer(to:)) { soFar in
            let record = visits.record
            let quiet = scraper.timeout * (neverEnds(after: record) ? Self.daemonsQuietShare : Self.quietShare)
            guard let news = record.lastNews, Platform.steadySeconds - max(news, lastLook) > quiet else { return nil }
            defer { lastLook = Platform.steadySeconds }
            guard FoundValues(of: soFar(), served: record.pages).hasResults else { return nil }
            return "had given values, and then asked for no new rows for \(quiet.plain) s"
        }
        let record = visits.record
        let observation = Observation(
            scene: scene, values: FoundValues(of: result, served: record.pages, unjudged: setup.unjudged),
            visits: record, result: result)
        seen.withLock { $0.append(observation) }
        return observation
    }

    func items(in scene: Scene) -> InventedItems { setup.site(for: scene).items }

    /// Equal for two scenes that show the same at these routes.
    func fingerprint(of scene: Scene, at routes: [Route]) -> UInt64 {
        let site = setup.site(for: scene)
        return UInt64(hashing: routes.flatMap { site.answer(to: Request(target: "/\($0)")).response.body })
    }

    /// It goes on asking for pages that bring nothing new, or has come as far as an earlier start that had to be stopped.
    private func neverEnds(after record: Visits.Record) -> Bool {
        record.idleRequests > 1
            || observations.contains { earlier in
                earlier.stopReason != nil && !earlier.isEmpty && earlier.visits.pages.count <= record.pages.count
            }
    }

    private func phrase(for scene: Scene) -> String {
        if !setup.replacedFiles.isEmpty { return "with repairs" }
        guard scene.oddities.isEmpty else { return "on awkward content" }
        return scene.servesRealPages
            ? "on the newest pages" : "in the markup of \(scene.markup.lastChange?.day ?? Markup.firstDay)"
    }
}

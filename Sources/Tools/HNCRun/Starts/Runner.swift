import HNCBytes
import HNCEnclosure
import HNCServer
import HNCSites
import HNCSystem
import HNCText
import HNMarkup
import HNParser
import Synchronization

/// Starts one program, in the scenes that it is asked for, and keeps what it saw.
final class Runner: Sendable {
    /// A program is taken for a daemon once it has yielded, and then waited for this share of its time limit.
    private static let quietShare = 1.0 / 12
    private static let secondsBeforeProgress = 2.0

    let scraper: RunScraper
    let realPages: [RealPage]
    private let enclosure: Enclosure
    /// The program may look at the clock, so our stories are from its last day.
    private let now: Int
    private let replacedFiles: [String: [UInt8]]
    private let progress: @Sendable (String) -> Void
    private let began: Double
    private let seen = Mutex<[Observation]>([])

    convenience init(
        _ scraper: RunScraper, in enclosure: Enclosure, realPages: [RealPage],
        progress: @escaping @Sendable (String) -> Void
    ) {
        self.init(
            scraper, enclosure, realPages, now: Platform.unixSeconds, began: Platform.steadySeconds, [:], progress)
    }

    private init(
        _ scraper: RunScraper, _ enclosure: Enclosure, _ realPages: [RealPage], now: Int, began: Double,
        _ replacedFiles: [String: [UInt8]], _ progress: @escaping @Sendable (String) -> Void
    ) {
        (self.scraper, self.enclosure, self.realPages, self.now) = (scraper, enclosure, realPages, now)
        (self.began, self.replacedFiles, self.progress) = (began, replacedFiles, progress)
    }

    var observations: [Observation] { seen.withLock { seen in seen } }

    /// The same program, with other content in some files, by their absolute paths.
    func replacing(_ files: [String: [UInt8]]) -> Runner {
        Runner(scraper, enclosure, realPages, now: now, began: began, files, progress)
    }

    var withoutRealPages: Runner { Runner(scraper, enclosure, [], now: now, began: began, replacedFiles, progress) }

    func observe(_ scenes: [Scene]) throws -> [Observation] { try Parallel.map(scenes) { scene in try observe(scene) } }

    func observe(_ scene: Scene) throws -> Observation {
        if let known = observations.first(where: { observation in observation.scene == scene }) { return known }
        if Platform.steadySeconds - began > Self.secondsBeforeProgress {
            progress("running \(scraper.label) \(phrase(for: scene))")
        }
        var job = Enclosure.Job(scraper.words, input: scraper.input, timeout: scraper.timeout)
        job.replacedFiles = replacedFiles
        let visits = Visits(to: site(for: scene))
        let quiet = scraper.timeout * Self.quietShare
        var lastLook = 0.0
        let result = try enclosure.run(job, answering: visits.answer(to:)) { soFar in
            guard let news = visits.lastNews, Platform.steadySeconds - max(news, lastLook) > quiet else { return nil }
            defer { lastLook = Platform.steadySeconds }
            guard Yield(of: soFar(), served: visits.record.pages).hasResults else { return nil }
            return "had given values, and then asked for no new rows for \(quiet.plain) s"
        }
        let record = visits.record
        let observation = Observation(
            scene: scene, yield: Yield(of: result, served: record.pages), visits: record, result: result)
        seen.withLock { seen in seen.append(observation) }
        return observation
    }

    func items(in scene: Scene) -> InventedItems { InventedItems(now: now, oddities: scene.oddities) }

    /// Equal for two scenes that show the same at these routes.
    func fingerprint(of scene: Scene, at routes: [Route]) -> [UInt64] {
        let site = site(for: scene)
        return routes.map { route in UInt64(hashing: site.answer(to: Request(target: "/\(route)")).response.body) }
    }

    private func site(for scene: Scene) -> InventedSite {
        var site = InventedSite(items(in: scene), in: scene.markup)
        (site.realPages, site.servesRealBytes) = (realPages, scene.showsRealBytes)
        return site
    }

    private func phrase(for scene: Scene) -> String {
        if !replacedFiles.isEmpty { return "with repairs" }
        if scene.showsRealBytes { return "on the real pages" }
        guard scene.oddities.isEmpty else { return "on awkward content" }
        return "in the markup of \(scene.markup.lastChange?.day ?? Markup.firstDay)"
    }
}

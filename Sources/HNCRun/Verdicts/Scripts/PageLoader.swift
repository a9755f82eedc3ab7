import HNCBytes
import HNCSupport
import HNMarkup

/// Shows a script pages in one browser, in the scenes that it is asked for, and keeps what it did.
final class PageLoader {
    private struct Load: Hashable {
        let page: ScriptPage
        let fingerprint: UInt64
    }

    /// The seconds for which a script must be quiet before a page counts as settled.
    private static let briefWait = 0.04
    private static let longWait = 0.3
    private static let usualSeed = 1
    private static let otherSeed = 1_234_567
    private static let loadsBetweenProgress = 25

    private(set) var loadCount = 0
    /// See `Trace.deadComparisons`.
    var changesOfComparedNames: Set<Int> = []
    let lines: ScriptLines
    private let tab: Tab
    /// The site that the browser meets next.
    private let stage: Locked<InventedSite>
    private let setup: Runner.Setup
    private var traces: [Load: (trace: Trace, wait: Double)] = [:]
    private var texts: [Scene: [ScriptPage: [UInt8]]] = [:]
    private var usualWait = briefWait

    static func with<Output>(_ script: PageScript, setup: Runner.Setup, _ work: (PageLoader) throws -> Output) throws
        -> Output
    {
        let stage = Locked(setup.site(for: Scene(markup: .current)))
        return try Tab.with(script, in: setup.enclosure, timeout: setup.scraper.timeout) { request in
            stage.withLock(\.self).answer(to: request).response
        } _: { tab in
            try work(PageLoader(tab: tab, lines: ScriptLines(of: script), stage: stage, setup: setup))
        }
    }

    private init(tab: Tab, lines: ScriptLines, stage: Locked<InventedSite>, setup: Runner.Setup) {
        self.lines = lines
        self.tab = tab
        self.stage = stage
        self.setup = setup
    }

    /// Each query that the script has made, on any page and in any markup. It has found something if it ever did.
    var allQueries: [Trace.Query] {
        let all = traces.values.flatMap(\.trace.queries).map { ($0.key, $0) }
        return Array(Dictionary(all) { first, second in first.found.isEmpty ? second : first }.values)
    }

    func content(of page: ScriptPage, in scene: Scene) -> PageWords { PageWords(of: answer(for: page, in: scene).page) }

    /// Equal for two scenes that show the same page.
    func fingerprint(of page: ScriptPage, in scene: Scene) -> UInt64 { UInt64(hashing: html(of: page, in: scene)) }

    func hasLoaded(_ page: ScriptPage, in scene: Scene) -> Bool {
        traces[Load(page: page, fingerprint: fingerprint(of: page, in: scene))] != nil
    }

    /// - Parameter isCareful: Waits longer, as it must before a page is held against a script.
    func trace(of page: ScriptPage, in scene: Scene, isCareful: Bool = false) throws -> Trace {
        let load = Load(page: page, fingerprint: fingerprint(of: page, in: scene))
        let wait = isCareful ? Self.longWait : usualWait
        if let known = traces[load], known.wait >= wait { return known.trace }
        let trace = try visit(page, in: scene, wait: wait)
        traces[load] = (trace, wait)
        return trace
    }

    /// A careful load that is made now, and is not kept.
    func freshTrace(of page: ScriptPage, in scene: Scene, withOtherLuck: Bool = false) throws -> Trace {
        try visit(page, in: scene, wait: Self.longWait, seed: withOtherLuck ? Self.otherSeed : Self.usualSeed)
    }

    /// A script that does more when it is given longer is always given longer.
    func learnPace(on page: ScriptPage, in scene: Scene) throws {
        let slow = try trace(of: page, in: scene, isCareful: true)
        let fast = try visit(page, in: scene, wait: Self.briefWait)
        if slow.edits != fast.edits || slow.queries.count > fast.queries.count { usualWait = Self.longWait }
    }

    func coverage(of page: ScriptPage, in scene: Scene) throws -> CodeCoverage {
        try tab.coverage { _ = try visit(page, in: scene, wait: usualWait) }
    }

    func screenshot(of page: ScriptPage, in scene: Scene) throws -> String {
        _ = try visit(page, in: scene, wait: usualWait)
        return try tab.screenshot()
    }

    private func visit(_ page: ScriptPage, in scene: Scene, wait: Double, seed: Int = usualSeed) throws -> Trace {
        loadCount += 1
        if loadCount.isMultiple(of: Self.loadsBetweenProgress) {
            setup.progress("running \(setup.scraper.label): \(loadCount) loads so far")
        }
        stage.withLock { [site = site(for: scene)] current in current = site }
        do {
            var trace = try tab.visit(
                "\(PageScript.origin)/\(page.route)", as: page.isSignedIn ? ScriptPage.user : nil,
                html: String(decoding: html(of: page, in: scene), as: UTF8.self), patience: wait, seed: seed)
            trace.deadComparisons = changesOfComparedNames.filter(scene.markup.has(changeAt:))
            return withSource(trace)
        } catch let error as BrowserError {
            throw Stuck(reason: "did not let \(page) settle: \(error)")
        }
    }

    /// Adds what only the script's files can tell.
    private func withSource(_ seen: Trace) -> Trace {
        var trace = seen
        // A library walks the tree for its own reasons.
        trace.queries.removeAll { $0.kind != .selector && $0.frames.first.flatMap(lines.line(of:))?.isForeign == true }
        guard !trace.awaitedEvents.isEmpty else { return trace }
        let stored = trace.matchedQueries.filter { query in
            lines.ownLines(query.frames).prefix(2).contains { line in
                lines.text(of: line).prefix(100).starts(with: /this\.#?\w+\s*=[^=]/)
            }
        }
        trace.storedQueries = Set(stored.map(\.key))
        return trace
    }

    private func html(of page: ScriptPage, in scene: Scene) -> [UInt8] {
        if let known = texts[scene]?[page] { return known }
        let bytes = answer(for: page, in: scene).response.body
        texts[scene, default: [:]][page] = bytes
        return bytes
    }

    private func answer(for page: ScriptPage, in scene: Scene) -> InventedSite.Answer {
        let request = Request(
            target: "/" + page.route, headers: page.isSignedIn ? ["cookie": "user=\(ScriptPage.user)"] : [:])
        return site(for: scene).answer(to: request)
    }

    private func site(for scene: Scene) -> InventedSite {
        var site = setup.site(for: scene)
        site.items.hasRichText = true
        return site
    }

    /// That the browser gave no account of a page.
    struct Stuck: Error { let reason: String }
}

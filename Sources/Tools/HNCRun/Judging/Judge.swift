import Findings
import HNCSites
import HNCText
import HNMarkup

/// Judges a program by comparing it with itself: in earlier markups, and on plain and on awkward content.
struct Judge {
    static let startLimit = 14
    /// No story with one point has been seen on these lists, in 5,253 front pages.
    private static let popularLists = ["news", "best", "front"]

    private(set) var today: Observation
    /// The run with which `today` was compared.
    private(set) var best: Observation
    private(set) var findings: [Finding] = []
    private let runner: Runner
    private let wording: RunWording

    init(by runner: Runner, in markup: Markup, source: SourceLines) throws {
        self.runner = runner
        wording = RunWording(scraper: runner.scraper, source: source)
        today = try runner.observe(Scene(markup: markup, showsRealBytes: !runner.realPages.isEmpty))
        best = today
        // With a proxy that the program ignores, each further start would reach the real site.
        guard !today.visits.pages.isEmpty else {
            findings = [wording.idle(today, because: "asks for no page of Hacker News")]
            return
        }
        guard runner.realPages.isEmpty || !today.visits.realPages.isEmpty else {
            findings = [wording.idle(today, because: "asks for none of the real pages", listing: runner.realPages)]
            return
        }
        try preferAwkwardContentIfOnlyThatYields()
        best = try Baseline.run(for: today, by: runner)
        findings = try breaks(source: source) + standingMixups
        if findings.isEmpty { findings = today.works ? try contentFaults() : [try failureInEveryMarkup()] }
        if let reason = today.stopReason, !today.isEmpty { findings.append(wording.stopped(because: reason)) }
    }

    /// Some programs look for nothing but jobs, or Ask HN.
    private mutating func preferAwkwardContentIfOnlyThatYields() throws {
        guard today.isEmpty, today.crash == nil, today.stopReason == nil, runner.realPages.isEmpty else { return }
        let awkward = try runner.observe(Scene(markup: today.scene.markup, oddities: Set(Oddity.allCases)))
        if awkward.works { today = awkward }
    }

    private func breaks(source: SourceLines) throws -> [Finding] {
        guard !today.symptoms(since: best).isEmpty else { return [] }
        var written = today.scene
        written.showsRealBytes = false
        let search = try BreakSearch(from: best, to: written, by: runner, suspects: source.blamedChanges)
        var findings = search.breaks.map(wording.finding(for:))
        if !search.isComplete, !findings.isEmpty {
            findings[findings.count - 1].add(
                "next", "later changes may have broken it too, so run it again once this is mended")
        }
        guard today.scene.showsRealBytes else { return findings }
        // What the real pages do to it beyond the known changes is news.
        let beyond = today.symptoms(since: try runner.observe(written))
        return findings
            + (beyond.isEmpty ? [] : [wording.finding(for: Break(changes: [], symptoms: beyond, observation: today))])
    }

    /// Those that no change brought.
    private var standingMixups: [Finding] {
        let mixups = today.yield.mixups.filter { field, _ in best.yield.mixups[field] != nil }
        return mixups.isEmpty ? [] : [wording.finding(for: Symptoms(mixups: mixups), of: today, on: nil)]
    }

    private func contentFaults() throws -> [Finding] {
        guard today.scene.oddities.isEmpty, runner.realPages.isEmpty else { return [] }
        func symptoms(of run: Observation) -> Symptoms {
            run.symptoms(since: today, isExcused: runner.items(in: run.scene).isOdd)
        }
        let all = try runner.observe(Scene(markup: today.scene.markup, oddities: Set(Oddity.allCases)))
        guard !symptoms(of: all).isEmpty else { return [] }

        let hasComments = today.visits.pages.contains { page in !page.allComments.isEmpty }
        let oddities = Oddity.allCases.filter { oddity in hasComments || !oddity.isOfComments }
        let runs = try runner.observe(oddities.map { oddity in Scene(markup: today.scene.markup, oddities: [oddity]) })
        let faults = zip(oddities, runs).filter { _, run in !symptoms(of: run).isEmpty }.map { oddity, run in
            var finding = wording.finding(for: symptoms(of: run), of: run, on: oddity.phrase)
            if oddity == .onePoint, run.visits.readsOnly(Self.popularLists) {
                finding.severity = .warning
                finding.add("note", "the lists that it reads hardly ever have such a story, but /newest has")
            }
            return finding
        }
        return faults.isEmpty
            ? [wording.finding(for: symptoms(of: all), of: all, on: "several awkward rows together")] : faults
    }

    /// If it works on our own content, the real pages' content is the cause.
    private func failureInEveryMarkup() throws -> Finding {
        if !runner.realPages.isEmpty,
            case let invented = try runner.withoutRealPages.observe(Scene(markup: today.scene.markup)), invented.works
        {
            let content = "the content of \(listed(today.visits.realPages))"
            return wording.finding(for: Symptoms(crash: today.crash), of: today, on: content)
        }
        return wording.idle(
            today, because: today.isEmpty ? "yields none of our values in any markup" : "fails in every markup")
    }
}

extension Visits.Record {
    /// True if it has asked for such a list, and for no other. Their threads and users may come on top.
    fileprivate func readsOnly(_ paths: [String]) -> Bool {
        let lists = routes.filter { route in route.kind == .stories }
        return !lists.isEmpty && lists.allSatisfy { route in paths.contains(route.path) }
    }
}

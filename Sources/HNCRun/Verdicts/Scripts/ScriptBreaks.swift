import HNMarkup

/// What one change of the markup did to a script on one page.
struct ScriptBreak {
    let page: ScriptPage
    /// Its position in the history. Nil if only a real page or a fixture shows it.
    let change: Int?
    let sceneBefore: Scene
    let sceneAfter: Scene
    let before: Trace
    let after: Trace
    let symptoms: [ScriptSymptom]

    /// As they were before it, each with whether the script does as well without it.
    var emptiedQueries: [(query: Trace.Query, isHarmless: Bool)] {
        before.queries.filter { symptoms.contains(.emptyQuery($0.key)) }.map { query in
            (query, after.makesUp(for: query, since: before))
        }
    }

    var isHarmless: Bool { emptiedQueries.count(where: \.isHarmless) == symptoms.count }
}

/// The changes that made a script worse on one page.
struct ScriptBreaks: HistorySubject {
    private(set) var all: [ScriptBreak] = []
    /// Whether a symptom, since the given trace, is one to hold against the script.
    var counts: (ScriptSymptom, Trace) -> Bool = { _, _ in true }
    private let page: ScriptPage
    private let loader: PageLoader

    init(on page: ScriptPage, by loader: PageLoader) {
        self.page = page
        self.loader = loader
    }

    func fingerprint(of scene: Scene) -> UInt64 { loader.fingerprint(of: page, in: scene) }

    func hasRun(in scene: Scene) -> Bool { loader.hasLoaded(page, in: scene) }

    func symptom(in latest: Scene, since base: Scene) throws -> ScriptSymptom? {
        let excused = Set(all.filter(\.isHarmless).flatMap(\.symptoms))
        func first(isCareful: Bool) throws -> ScriptSymptom? {
            let earlier = try loader.trace(of: page, in: base, isCareful: isCareful)
            let symptoms = try loader.trace(of: page, in: latest, isCareful: isCareful).symptoms(since: earlier)
            return symptoms.first { !excused.contains($0) && counts($0, earlier) }
        }
        return try first(isCareful: false) == nil ? nil : first(isCareful: true)
    }

    func shows(_ symptom: ScriptSymptom, in scene: Scene) throws -> Bool? {
        try !loader.trace(of: page, in: scene).isFree(of: symptom)
    }

    mutating func record(_ blame: HistorySearch.Blame) throws -> HistorySearch.Step {
        guard let change = blame.changes.first, !all.contains(where: { $0.change == change }) else { return .stop }
        let latest = try loader.trace(of: page, in: blame.latest)
        // A later change may have mended some of what this one broke.
        guard
            let found = try findBreak(change, from: blame.before, to: blame.after, keeping: { !latest.isFree(of: $0) })
        else { return .stop }
        all.append(found)
        return found.isHarmless ? .withChange : .withoutChange
    }

    /// Adds what the real pages, or the fixtures, do to the script beyond the known changes.
    mutating func addUnknownChanges(in today: Scene) throws {
        let known = Scene(markup: today.markup)
        guard try !loader.trace(of: page, in: today).symptoms(since: loader.trace(of: page, in: known)).isEmpty,
            let found = try findBreak(nil, from: known, to: today, keeping: { _ in true })
        else { return }
        all.append(found)
    }

    private func findBreak(_ change: Int?, from first: Scene, to second: Scene, keeping keeps: (ScriptSymptom) -> Bool)
        throws -> ScriptBreak?
    {
        let before = try loader.trace(of: page, in: first, isCareful: true)
        let after = try loader.trace(of: page, in: second, isCareful: true)
        let symptoms = after.symptoms(since: before).filter(keeps)
        guard !symptoms.isEmpty else { return nil }
        return ScriptBreak(
            page: page, change: change, sceneBefore: first, sceneAfter: second, before: before, after: after,
            symptoms: symptoms)
    }
}

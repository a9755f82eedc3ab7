import HNMarkup

/// What one change of the markup did to a script on one page.
struct ScriptBreak {
    let page: ScriptPage
    /// Its position in the history. Nil if only a real page or a fixture shows it.
    let change: Int?
    let sceneBefore: Scene
    let effect: ScriptChange
}

/// The changes that made a script worse on one page.
struct ScriptBreaks: HistorySubject {
    private(set) var all: [ScriptBreak] = []
    /// Whether a symptom, since the given trace, is one to hold against the script.
    var counts: (ScriptSymptom, Trace) -> Bool = { _, _ in true }
    private let page: ScriptPage
    private let loader: PageLoader
    private let content: PageWords
    /// The keys of the queries that find something today, on any page.
    private let alive: Set<String>
    /// What the symptom that is being traced was measured from.
    private var base: Trace?
    private var noise = ValueComparison.Noise()

    init(on page: ScriptPage, by loader: PageLoader, today: Scene, alive: Set<String>) {
        self.page = page
        self.loader = loader
        self.alive = alive
        content = loader.content(of: page, in: today)
    }

    func fingerprint(of scene: Scene) -> UInt64 { loader.fingerprint(of: page, in: scene) }

    func hasRun(in scene: Scene) -> Bool { loader.hasLoaded(page, in: scene) }

    mutating func symptom(in latest: Scene, since base: Scene) throws -> ScriptSymptom? {
        let excused = Set(all.map(\.effect).filter(\.isHarmless).flatMap(\.symptoms))
        let first = { [counts] (change: ScriptChange) in
            change.symptoms.first { !excused.contains($0) && counts($0, change.before) }
        }
        guard try first(compare(loader.trace(of: page, in: base), loader.trace(of: page, in: latest))) != nil else {
            return nil
        }
        let change = try sureChange(from: base, to: latest)
        self.base = change.before
        return first(change)
    }

    func shows(_ symptom: ScriptSymptom, in scene: Scene) throws -> Bool? {
        try base.map { compare($0, try loader.trace(of: page, in: scene)).shows(symptom) }
    }

    mutating func record(_ blame: HistorySearch.Blame) throws -> HistorySearch.Step {
        guard let change = blame.changes.first, !all.contains(where: { $0.change == change }) else { return .stop }
        var effect = try sureChange(from: blame.before, to: blame.after)
        effect.keepWhatLasts(in: try compare(effect.before, loader.trace(of: page, in: blame.latest)))
        guard !effect.symptoms.isEmpty else { return .stop }
        all.append(ScriptBreak(page: page, change: change, sceneBefore: blame.before, effect: effect))
        return effect.isHarmless ? .withChange : .withoutChange
    }

    /// Adds what the real pages, or the fixtures, do to the script beyond the known changes.
    mutating func addUnknownChanges(in today: Scene) throws {
        let known = Scene(markup: today.markup)
        guard try !compare(loader.trace(of: page, in: known), loader.trace(of: page, in: today)).symptoms.isEmpty
        else { return }
        let effect = try sureChange(from: known, to: today)
        guard !effect.symptoms.isEmpty else { return }
        all.append(ScriptBreak(page: page, change: nil, sceneBefore: known, effect: effect))
    }

    private func compare(_ before: Trace, _ after: Trace) -> ScriptChange {
        ScriptChange(from: before, to: after, content: content, soundQueries: alive, noise: noise)
    }

    /// Without what haste, the clock or chance would explain.
    private mutating func sureChange(from first: Scene, to second: Scene) throws -> ScriptChange {
        let seen = try compare(
            loader.trace(of: page, in: first, isCareful: true), loader.trace(of: page, in: second, isCareful: true))
        guard seen.mayBeNoise else { return seen }
        // What the clock changes between two neighbours, it also changes between the outer two.
        let before = try loader.freshTrace(of: page, in: first)
        let after = try loader.freshTrace(of: page, in: second)
        let again = try loader.freshTrace(of: page, in: first, withOtherLuck: true)
        noise = ValueComparison.Noise(between: before, and: again)
        var change = compare(before, after)
        // A worker may throw late, while the next page is open.
        let usual = Set(again.exceptions.map { ScriptSymptom.exception($0.key) })
        change.keepSymptoms { seen.symptoms.contains($0) && !usual.contains($0) }
        return change
    }
}

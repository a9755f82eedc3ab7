import HNMarkup

/// A stretch of the history in which a program became worse.
struct Break: Sendable {
    /// Positions in the history. There are several only if the starts ran out, and none if only a real page shows it.
    let changes: [Int]
    let symptoms: Symptoms
    /// The run that showed it.
    let observation: Observation
}

/// The changes that made a program worse than it was at its best.
struct ProgramBreaks: HistorySubject {
    /// Any loss since its best run counts, so there is nothing to tell apart.
    struct Symptom {}

    private(set) var all: [Break] = []
    /// False if the starts ran out while more changes could be hidden.
    private(set) var isComplete = true
    private let runner: Runner
    private let baseline: Baseline
    /// True if mixed lines cannot explain what is wrong today, though they may spoil an earlier run.
    private let isPlainlyBroken: Bool
    private var fingerprints: [Scene: UInt64] = [:]

    init(of today: Observation, since baseline: Baseline, by runner: Runner) {
        self.runner = runner
        self.baseline = baseline
        isPlainlyBroken = !baseline.symptoms(of: today).couldBeMixedLines(in: today)
    }

    mutating func fingerprint(of scene: Scene) -> UInt64 {
        let fingerprint = fingerprints[scene] ?? runner.fingerprint(of: scene, for: baseline.run.visits)
        fingerprints[scene] = fingerprint
        return fingerprint
    }

    mutating func hasRun(in scene: Scene) -> Bool { known(scene) != nil }

    mutating func symptom(in latest: Scene, since base: Scene) throws -> Symptom? {
        guard let isWorse = try shows(Symptom(), in: latest) else {
            isComplete = false
            return nil
        }
        return isWorse ? Symptom() : nil
    }

    mutating func shows(_ symptom: Symptom, in scene: Scene) throws -> Bool? {
        guard let observation = try observe(scene) else { return nil }
        return !symptoms(of: observation).isEmpty
    }

    mutating func record(_ blame: HistorySearch.Blame) throws -> HistorySearch.Step {
        guard let worse = try observe(blame.after) else { return .stop }
        all.append(Break(changes: blame.changes, symptoms: symptoms(of: worse), observation: worse))
        if blame.changes.count > 1 { isComplete = false }
        return blame.changes.count == 1 ? .withoutChange : .stop
    }

    private func symptoms(of run: Observation) -> Symptoms {
        let all = baseline.symptoms(of: run)
        guard isPlainlyBroken, baseline.mixedLines == nil else { return all }
        return MixedLines(between: run, and: baseline.run)?.removed(from: all, of: run) ?? all
    }

    /// Nil if the starts have run out.
    private mutating func observe(_ scene: Scene) throws -> Observation? {
        if let known = known(scene) { return known }
        return runner.startsLeft > 0 ? try runner.observe(scene) : nil
    }

    private mutating func known(_ scene: Scene) -> Observation? {
        let wanted = fingerprint(of: scene)
        return runner.observations.first { observation in
            observation.scene.isWritten(withContentOf: scene) && fingerprint(of: observation.scene) == wanted
        }
    }
}

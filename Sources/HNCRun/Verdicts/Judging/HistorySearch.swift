import HNMarkup

/// What a `HistorySearch` runs: a program, or a script on one page.
protocol HistorySubject {
    /// One way in which it is worse than it was.
    associatedtype Symptom

    /// Equal for two scenes that show it the same. A change that alters nothing costs no start.
    mutating func fingerprint(of scene: Scene) -> UInt64

    /// True if asking about the scene costs no start.
    mutating func hasRun(in scene: Scene) -> Bool

    /// The next one to trace. Nil if none is left.
    mutating func symptom(in latest: Scene, since base: Scene) throws -> Symptom?

    /// Nil if the starts have run out.
    mutating func shows(_ symptom: Symptom, in scene: Scene) throws -> Bool?

    /// Is told which changes brought the symptom.
    mutating func record(_ blame: HistorySearch.Blame) throws -> HistorySearch.Step
}

/// Bisects the history for each change that made a subject worse.
///
/// One break can hide the next. So once a change is found, the search goes on in a history that never had it.
struct HistorySearch {
    struct Blame {
        /// Positions in the history. There are several only if the starts ran out, and none if no change touches it.
        let changes: [Int]
        let before: Scene
        let after: Scene
        /// Today, but for the changes that were found earlier.
        let latest: Scene
    }

    /// How the search goes on.
    enum Step {
        case withoutChange
        /// For a change that did no harm.
        case withChange
        case stop
    }

    private static let breakLimit = 12
    /// How much likelier than any other change these are to be the one.
    private static let weightOfSuspect = 30
    private static let weightOfMajorChange = 4

    private let today: Scene
    /// They are tried first.
    private let suspects: Set<Int>
    private var spared: [Int] = []

    init(upTo today: Scene, suspecting suspects: Set<Int>) {
        self.today = today
        self.suspects = suspects
    }

    /// What one call has found stays out of the history for the next.
    mutating func run(_ subject: inout some HistorySubject, since base: Markup) throws {
        let stretch = base.changeCount..<max(base.changeCount, today.markup.changeCount)
        for _ in 0..<Self.breakLimit {
            let latest = scene(after: stretch.upperBound)
            guard let symptom = try subject.symptom(in: latest, since: scene(after: stretch.lowerBound)) else { return }
            let changes = try narrow(stretch, to: symptom, of: &subject)
            let before = changes.first.map(scene(after:)) ?? latest
            let after = changes.last.map { scene(after: $0 + 1) } ?? latest
            switch try subject.record(Blame(changes: changes, before: before, after: after, latest: latest)) {
            case .withoutChange: spared += changes
            case .withChange: continue
            case .stop: return
            }
        }
    }

    /// The subject is free of the symptom before the first of the changes that are returned, and shows it after the last.
    private func narrow<Subject: HistorySubject>(
        _ stretch: Range<Int>, to symptom: Subject.Symptom, of subject: inout Subject
    ) throws -> [Int] {
        var changes = stretch.filter { change in
            subject.fingerprint(of: scene(after: change)) != subject.fingerprint(of: scene(after: change + 1))
        }[...]
        while changes.count > 1 {
            // What has been run costs nothing, and the newest good run tells most.
            let known = changes.indices.dropFirst().last { subject.hasRun(in: scene(after: changes[$0])) }
            let split = known ?? likeliestSplit(of: changes)
            guard let isWorse = try subject.shows(symptom, in: scene(after: changes[split])) else { break }
            changes = isWorse ? changes[..<split] : changes[split...]
        }
        return Array(changes)
    }

    /// Halves the likelihood rather than the number.
    private func likeliestSplit(of changes: ArraySlice<Int>) -> Int {
        func weight(of change: Int) -> Int {
            if suspects.contains(change) { return Self.weightOfSuspect }
            return MarkupChange.history[change].isMajor ? Self.weightOfMajorChange : 1
        }
        func weight(of part: ArraySlice<Int>) -> Int { part.map(weight(of:)).reduce(0, +) }
        func imbalance(_ split: Int) -> Int { abs(weight(of: changes[..<split]) - weight(of: changes[split...])) }
        return changes.indices.dropFirst().min { imbalance($0) < imbalance($1) } ?? changes.startIndex + 1
    }

    private func scene(after count: Int) -> Scene {
        var scene = today
        scene.markup = spared.reduce(Markup.current.versions[count]) { $0.sparing(changeAt: $1) }
        return scene
    }
}

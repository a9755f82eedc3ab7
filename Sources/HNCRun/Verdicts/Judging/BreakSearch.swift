import HNMarkup
import HNParser

/// A stretch of the history in which a program became worse.
struct Break: Sendable {
    /// Positions in the history. There are several only if the starts ran out, and none if only a real page shows it.
    let changes: [Int]
    let symptoms: Symptoms
    /// The run that showed it.
    let observation: Observation
}

/// Bisects the history for each change that made a program worse than it was at its best.
///
/// One break can hide the next. So once a change is found, the search goes on in a history that never had it.
struct BreakSearch {
    private static let routeLimit = 6

    private(set) var breaks: [Break] = []
    /// False if the starts ran out while more changes could be hidden.
    private(set) var isComplete = true
    private let runner: Runner
    private let best: Observation
    private let today: Scene
    private let suspects: Set<Int>
    /// One of each path that the program asks for. A change that alters none of them costs no start.
    private let routes: [Route]
    private var spared: [Int] = []
    private var fingerprints: [Scene: [UInt64]] = [:]

    /// - Parameter suspects: The changes that `scan` blames, which are tried first.
    init(from best: Observation, to today: Scene, by runner: Runner, suspects: Set<Int>) throws {
        (self.runner, self.best, self.today, self.suspects) = (runner, best, today, suspects)
        var paths: Set<String> = []
        routes = Array(best.visits.routes.filter { route in paths.insert(route.path).inserted }.prefix(Self.routeLimit))
        let end = today.markup.versions.count - 1
        var start = best.scene.markup.versions.count - 1
        while true {
            guard let latest = try observe(after: end) else {
                isComplete = false
                return
            }
            guard !latest.symptoms(since: best).isEmpty else { return }
            let found = try narrow(start..<end, showing: latest)
            breaks.append(found)
            guard found.changes.count == 1 else {
                isComplete = found.changes.isEmpty
                return
            }
            spared.append(found.changes[0])
            start = found.changes[0] + 1
        }
    }

    /// The program is as good as ever before the first of these changes, and worse after the last.
    private mutating func narrow(_ stretch: Range<Int>, showing worse: Observation) throws -> Break {
        var changes = stretch.filter { change in
            fingerprint(scene(after: change)) != fingerprint(scene(after: change + 1))
        }[...]
        var worse = worse
        while changes.count > 1 {
            // What has been run costs nothing, and the newest good run tells most.
            let splits = changes.indices.dropFirst()
            let split = splits.last { split in known(after: changes[split]) != nil } ?? likeliestSplit(of: changes)
            guard let observation = try observe(after: changes[split]) else { break }
            if observation.symptoms(since: best).isEmpty {
                changes = changes[split...]
            } else {
                (changes, worse) = (changes[..<split], observation)
            }
        }
        return Break(changes: Array(changes), symptoms: worse.symptoms(since: best), observation: worse)
    }

    /// Halves the likelihood rather than the number.
    private func likeliestSplit(of changes: ArraySlice<Int>) -> Int {
        func likelihood(of change: Int) -> Int {
            if suspects.contains(change) { return 30 }
            return MarkupChange.history[change].isMajor ? 4 : 1
        }
        func weight(_ part: ArraySlice<Int>) -> Int { part.map(likelihood(of:)).reduce(0, +) }
        func imbalance(_ split: Int) -> Int { abs(weight(changes[..<split]) - weight(changes[split...])) }
        let evenest = changes.indices.dropFirst().min { left, right in imbalance(left) < imbalance(right) }
        return evenest ?? changes.startIndex + 1
    }

    private func scene(after count: Int) -> Scene {
        var scene = today
        scene.markup = spared.reduce(today.markup.versions[count]) { markup, change in markup.sparing(changeAt: change)
        }
        return scene
    }

    /// Nil if the starts have run out.
    private mutating func observe(after count: Int) throws -> Observation? {
        if let known = known(after: count) { return known }
        return runner.observations.count < Judge.startLimit ? try runner.observe(scene(after: count)) : nil
    }

    private mutating func known(after count: Int) -> Observation? {
        let wanted = fingerprint(scene(after: count))
        return runner.observations.first { observation in
            observation.scene.oddities == today.oddities && !observation.scene.showsNews
                && fingerprint(observation.scene) == wanted
        }
    }

    private mutating func fingerprint(_ scene: Scene) -> [UInt64] {
        let fingerprint = fingerprints[scene] ?? runner.fingerprint(of: scene, at: routes)
        fingerprints[scene] = fingerprint
        return fingerprint
    }
}

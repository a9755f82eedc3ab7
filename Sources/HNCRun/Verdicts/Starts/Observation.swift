import HNCProcesses
import HNMarkup
import HNParser

/// The site that one start of a program meets.
struct Scene: Hashable, Sendable {
    var markup: Markup
    var oddities: Set<Oddity> = []
    /// If true, real pages are served as they are, and invented ones have their markup. If false, all content is
    /// written in `markup`.
    var servesRealPages = false
}

/// What one start of a program did.
struct Observation: Sendable {
    let scene: Scene
    let values: FoundValues
    let visits: Visits.Record
    let result: Enclosure.Result

    var crash: String? { result.outcome.crash }
    var stopReason: String? { result.outcome.stopReason }
    var isEmpty: Bool { values.cells.isEmpty }
    var works: Bool { !isEmpty && crash == nil }

    /// What it said of its failure. Many programs print that on standard output.
    var ownWords: String? {
        [result.outcome.errorOutput, result.outcome.output].lazy.map { bytes in
            ErrorOutput(String(decoding: bytes.suffix(64 << 10), as: UTF8.self)).cause
        }.first { !$0.isEmpty }
    }

    /// The better of two runs gives results, more values in their right places, and no crash.
    func isBetter(than other: Observation) -> Bool { other.merit.lexicographicallyPrecedes(merit) }

    /// How it is worse than another run.
    func symptoms(since base: Observation, isExcused: (Cell) -> Bool = { _ in false }) -> Symptoms {
        let mixups = values.mixups.filter { field, _ in base.values.mixups[field] == nil }
        let isCutShort = stopReason != nil || base.stopReason != nil
        return Symptoms(
            crash: base.crash == nil ? crash : nil,
            losses: values.losses(since: base.values, isCutShort: isCutShort, isExcused: isExcused).filter { loss in
                mixups[loss.field] == nil
            },
            mixups: mixups)
    }

    private var merit: [Int] {
        let misplaced = values.mixups.values.map(\.rowCount).reduce(0, +)
        return [values.hasResults ? 1 : 0, values.cells.count - misplaced, crash == nil ? 1 : 0, values.placedCount]
    }
}

/// How one run is worse than another.
struct Symptoms: Sendable {
    private static let tellingRowCount = 5

    var crash: String?
    var losses: [FoundValues.Loss] = []
    var mixups: [SoughtField: Mixup] = [:]

    var isEmpty: Bool { crash == nil && losses.isEmpty && mixups.isEmpty }

    /// True if another choice of rows could explain them all. It cannot explain a field that many rows had and none has.
    var couldBeChance: Bool {
        let isTelling = losses.contains { $0.now == 0 && $0.before >= Self.tellingRowCount }
        return !isEmpty && crash == nil && mixups.isEmpty && !isTelling
    }
}

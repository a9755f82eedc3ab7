import HNCContracts
import HNCSupport
import HNParser

/// What one start of a program did.
struct Observation: Sendable {
    let scene: Scene
    var values: FoundValues
    let served: ServedRows
    let visits: Visits.Record
    let ending: Ending
    let strictness: Strictness

    var crash: String? { ending.crash }
    var stopReason: String? { ending.stopReason }
    var isEmpty: Bool { values.cells.isEmpty }
    var works: Bool { !isEmpty && crash == nil }

    /// True if it has read HN for a page, or has sent a message, that has none of our values.
    var hasEmptyPlace: Bool {
        let sent = values.publishedPlaces.subtracting(ending.server?.places ?? [])
        return sent.union(ending.server?.fetchingPlaces ?? []).contains { values.results[$0] == nil }
    }

    /// The better of two runs gives results, more values in their right places, no crash, and fewer faults.
    func isBetter(than other: Observation) -> Bool { other.merit.lexicographicallyPrecedes(merit) }

    /// How it is worse than another run.
    func symptoms(since base: Observation, isExcused: (Cell) -> Bool = { _ in false }) -> Symptoms {
        let rows = values.rows
        func isAllowed(_ cell: Cell) -> Bool {
            guard let item = base.served.item(cell.row) else { return false }
            let name = cell.field.field == nil ? SoughtField.commentText.name : cell.field.name
            return strictness.allowsLoss(of: name, in: item)
                || (!rows.contains(cell.row) && strictness.allowsLoss(of: "rows", in: item))
        }
        let isCutShort = stopReason != nil || base.stopReason != nil
        return Symptoms(
            crash: base.crash == nil ? crash : nil,
            losses: values.losses(since: base.values, isCutShort: isCutShort) { isExcused($0) || isAllowed($0) },
            faults: values.faults.filter { !$0.isAmong(base.values.faults) })
    }

    private var merit: [Int] {
        [
            values.hasResults ? 1 : 0, values.cells.count - values.wrongCount, crash == nil ? 1 : 0,
            -values.faults.count, values.placedCount,
        ]
    }
}

import HNCContracts
import HNCSupport

/// How one run is worse than another.
struct Symptoms: Sendable {
    /// A symptom on fewer rows may be an accident of one start.
    static let tellingRowCount = 5

    var crash: String?
    var losses: [Loss] = []
    var faults: [Fault] = []
    var differences: [OutputComparison.Difference] = []

    var isEmpty: Bool { crash == nil && losses.isEmpty && faults.isEmpty && differences.isEmpty }

    func showMisplacedValues(in run: Observation) -> Bool { !faults.isEmpty && run.values.misplacesValues }

    /// True if another choice of rows could explain them all. That cannot explain a field that many rows had and none has.
    var couldBeChance: Bool {
        let isTelling =
            losses.contains { $0.now == 0 && $0.before >= Self.tellingRowCount }
            || faults.contains { $0.rowCount >= Self.tellingRowCount }
        return !isEmpty && crash == nil && !isTelling
    }
}

extension Int {
    /// True if a symptom on so many rows may be an accident of one start.
    func isFew(of rowCount: Int) -> Bool { self < Symptoms.tellingRowCount || !isHalfOrMore(of: rowCount) }
}

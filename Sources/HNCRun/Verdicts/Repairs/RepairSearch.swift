import HNCScan
import HNCSupport

/// Tries `scan`'s repairs and suggestions without writing them, and keeps those that the code needs.
struct RepairSearch<Trial: RepairTrial> {
    typealias Repairs = [ScanResult.DeadLiteral]

    /// The starts that may go to finding out which repairs are needless.
    private static var startLimit: Int { 24 }

    /// None if together they do not help.
    private(set) var helpful: Repairs = []
    /// What the code does with those.
    private(set) var mended: Trial
    /// Why there are none.
    private(set) var remark = " No repair helps, so none was written."

    /// - Parameters:
    ///   - all: The dead literals.
    ///   - today: What the code does as it is.
    ///   - observe: Runs it with some repairs.
    /// - Throws: What `observe` does.
    init(among all: Repairs, for today: Trial, observe: (Repairs) throws -> Trial) throws {
        mended = today
        let offered = all.filter(\.hasRepair)
        guard !offered.isEmpty else {
            remark = RunWording.noRepair
            return
        }
        // One wrong suggestion can hide the gain of all the rest, so the surer ones are tried alone too.
        var candidates: Repairs = []
        for choice in [offered.filter(\.isMendable), offered.filter { $0.isMendable || $0.finding.isError }, offered]
        where choice.count > candidates.count {
            let trial = try observe(choice)
            guard trial.isNoWorse(than: mended), !mended.isNoWorse(than: trial) else { continue }
            candidates = choice
            mended = trial
        }
        guard let needed = try needed(of: candidates, today: today, observe: observe) else {
            remark =
                " There are too many repairs to try each, so none was written; begin with \(OwnCommand.line("scan --fix"))."
            return
        }
        let gains = mended.yieldsMore(than: today) || needed.allSatisfy(\.isMendable)
        if gains, mended.isNoWorse(than: today) { helpful = needed }
    }

    /// Nil if the starts run out, since a repair that was never shown to be needed is not written.
    private mutating func needed(of all: Repairs, today: Trial, observe: (Repairs) throws -> Trial) throws -> Repairs? {
        var kept = Set(all.indices)
        // Whole files first, since most belong to other programs. Then the suggestions, which may mask the rest.
        let byFile = Dictionary(grouping: all.indices) { all[$0].finding.file ?? "" }
        let files = byFile.keys.sorted().compactMap { byFile[$0] }
        let singles = files.filter { $0.count > 1 }.joined()
        let ordered = singles.filter { !all[$0].isMendable } + singles.filter { all[$0].isMendable }
        var starts = 0
        for group in files + ordered.map({ [$0] }) where !kept.isDisjoint(with: group) {
            let rest = kept.subtracting(group)
            if !rest.isEmpty { starts += 1 }
            guard starts <= Self.startLimit else { return nil }
            let without = rest.isEmpty ? today : try observe(rest.sorted().map { all[$0] })
            let isSuggestion = group.count == 1 && !all[group[0]].isMendable
            if isSuggestion ? mended.yieldsMore(than: without) : !without.isNoWorse(than: mended) { continue }
            kept = rest
            mended = without
        }
        return kept.sorted().map { all[$0] }
    }
}

extension ScanResult {
    /// By absolute path, the files with these repairs.
    func files(with repairs: [DeadLiteral]) -> [String: [UInt8]] {
        Dictionary(patches(for: repairs).map { (Paths.absolute($0.path), $0.new) }) { first, _ in first }
    }

    func write(_ repairs: [DeadLiteral]) throws {
        for patch in patches(for: repairs) { try patch.apply() }
    }
}

import HNCFiles
import HNCScan

/// Tries `scan`'s repairs on a program without writing them, and keeps those that it needs.
struct RepairSearch {
    /// The starts that may go to finding out which repairs are needless.
    private static let startLimit = 24

    /// None if together they do not help.
    private(set) var helpful: [ScanResult.DeadLiteral] = []
    /// True if they help together, and the starts ran out before each was shown to be needed.
    private(set) var isCutShort = false
    private let scan: ScanResult
    private let runner: Runner
    private let today: Observation

    init(in scan: ScanResult, for today: Observation, by runner: Runner) throws {
        (self.scan, self.runner, self.today) = (scan, runner, today)
        let all = scan.deadLiterals.filter(\.hasRepair)
        guard !all.isEmpty, case var mended = try observe(with: all), helps(mended) else { return }
        var kept = Set(all.indices)
        // Whole files first, since most belong to other programs.
        let byFile = Dictionary(grouping: all.indices) { position in all[position].finding.file ?? "" }
        let files = byFile.keys.sorted().compactMap { file in byFile[file] }
        var starts = 0
        for group in files + files.filter({ group in group.count > 1 }).joined().map({ position in [position] }) {
            let rest = kept.subtracting(group)
            guard rest != kept, !rest.isEmpty else { continue }
            // A repair that was never shown to be needed is not written.
            isCutShort = starts == Self.startLimit
            if isCutShort { return }
            starts += 1
            let without = try observe(with: rest.sorted().map { position in all[position] })
            if without.symptoms(since: mended).isEmpty { (kept, mended) = (rest, without) }
        }
        helpful = kept.sorted().map { position in all[position] }
    }

    var patches: [Patch] { scan.patches(for: helpful) }

    /// It gives more, and nothing that worked is lost.
    private func helps(_ mended: Observation) -> Bool {
        let harm = mended.symptoms(since: today)
        let keepsResults = harm.losses.isEmpty || (mended.yield.hasResults && !today.yield.hasResults)
        return mended.isBetter(than: today) && !today.symptoms(since: mended).isEmpty && keepsResults
            && harm.crash == nil
            && harm.mixups.isEmpty
    }

    private func observe(with literals: [ScanResult.DeadLiteral]) throws -> Observation {
        let files = scan.patches(for: literals).map { patch in (Paths.absolute(patch.path), patch.new) }
        return try runner.replacing(Dictionary(files) { first, _ in first }).observe(today.scene)
    }
}

import HNCScan

/// The repairs to write for a program that has been judged broken.
///
/// A mended program may work in no earlier markup. It then forgets what it once gave, and what the repairs have not
/// brought back would never be reported again. Such repairs are not written.
struct ProgramRepair {
    private(set) var repairs: [ScanResult.DeadLiteral] = []
    /// Why there are none.
    private(set) var remark: String
    /// Starts the program with those repairs.
    private(set) var runner: Runner

    init(after judge: Judge, by original: Runner, scan: ScanResult, source: SourceLines) throws {
        runner = original
        let today = judge.today
        // The next build would undo a repair of a generated file.
        let candidates = scan.deadLiterals.filter { $0.origin != .generated }
        let repeats = try candidates.contains(where: \.hasRepair) ? [today, original.observe(today.scene.again)] : []
        let comparison = OutputComparison(
            markups: judge.earlierRuns.map(\.values.other), repeats: repeats.map(\.values.other))
        func trial(_ run: Observation) -> ProgramTrial {
            ProgramTrial(run: run, comparison: comparison, mixedLines: judge.baseline.mixedLines)
        }
        let search = try RepairSearch(among: candidates, for: trial(today)) { repairs in
            trial(try original.replacing(scan.files(with: repairs)).observe(today.scene))
        }
        remark = search.remark
        guard !search.helpful.isEmpty else { return }
        remark = RunWording.hiddenFault
        // With its old selectors as alternatives a program still works in the old markup. But a crash is not traded
        // for a value that is missing.
        let choices = [search.helpful] + (today.crash == nil ? [search.helpful.map(\.keepingOldSelector)] : [])
        for choice in choices {
            let mended = original.replacing(scan.files(with: choice))
            let again = try Judge(by: mended, in: today.scene.markup, source: source)
            let left = trial(again.today).symptoms(since: judge.baseline.run)
            guard trial(again.today).isNoWorse(than: search.mended), again.reportsAll(of: left) else { continue }
            repairs = choice
            runner = mended
            return
        }
    }
}

extension Judge {
    /// - Parameter left: How the mended program is still worse than it was at its best.
    fileprivate func reportsAll(of left: Symptoms) -> Bool {
        guard !left.isEmpty else { return true }
        guard findings.contains(where: \.isError) else { return false }
        let reported = Set(baseline.symptoms(of: today).losses.map(\.field) + today.values.faults.compactMap(\.sought))
        return today.crash != nil || left.losses.allSatisfy { reported.contains($0.field) }
    }
}

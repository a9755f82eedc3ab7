/// What a program did with some repairs in place.
struct ProgramTrial: RepairTrial {
    let run: Observation
    /// It knows what differs between any two starts.
    let comparison: OutputComparison
    /// Nil if today's start shows no mixing of lines.
    let mixedLines: MixedLines?

    /// How it is worse than another run. Of two values that we do not know, neither is the worse.
    func symptoms(since other: Observation) -> Symptoms {
        var symptoms = run.symptoms(since: other)
        symptoms.differences = comparison.differences(in: run, since: other).filter { $0.kind != .changed }
        let mixedLines = mixedLines ?? MixedLines(between: run, and: other)
        return mixedLines?.removed(from: symptoms, of: run) ?? symptoms
    }

    func yieldsMore(than other: ProgramTrial) -> Bool {
        let lack = other.symptoms(since: run)
        guard lack.differences.isEmpty else { return !other.run.isBetter(than: run) }
        return run.isBetter(than: other.run) && !(lack.losses.isEmpty && lack.faults.isEmpty)
    }

    func isNoWorse(than other: ProgramTrial) -> Bool {
        var harm = symptoms(since: other.run)
        // A program without results has only the values in its complaints to lose.
        if run.values.hasResults, !other.run.values.hasResults {
            harm.losses = []
            harm.differences = []
        }
        // What was missing before is no harm if it is now blank. But a crash is not traded for that.
        if other.run.crash == nil {
            harm.faults.removeAll { fault in fault.sought.map { !other.run.values.has($0) } ?? other.run.isEmpty }
        }
        // A run that gives more has other counts too.
        if run.isBetter(than: other.run) { harm.differences.removeAll { $0.slot.kind == nil } }
        return harm.isEmpty
    }
}

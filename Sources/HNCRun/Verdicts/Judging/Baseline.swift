/// The run of a program that later markups are compared with.
struct Baseline {
    let run: Observation
    /// Nil for a program that does not mix its lines.
    var mixedLines: MixedLines?
    /// Nil while only the values that we know are compared.
    private var comparison: OutputComparison?
    /// Those of its other output in which today's is known to differ.
    private var slots: Set<OtherOutput.Slot> = []

    init(_ run: Observation, mixedLines: MixedLines? = nil) {
        self.run = run
        self.mixedLines = mixedLines
    }

    /// A run in which the program works as well as today, and whose other output today's falls short of. Nil if there is none.
    /// - Parameters:
    ///   - today: A run that has lost none of the values that we know.
    ///   - earlier: Runs on the same content, which have been made already.
    ///   - runner: Starts the program again, to tell a difference from chance.
    /// - Throws: If it cannot be started.
    init?(forOtherOutputOf today: Observation, among earlier: [Observation], by runner: Runner) throws {
        let markups = runner.observations.filter {
            $0.scene == $0.scene.written && $0.scene.oddities == today.scene.oddities
        }
        func comparison(repeats: [Observation]) -> OutputComparison {
            OutputComparison(
                markups: markups.map(\.values.other), repeats: repeats.map(\.values.other),
                suspectsAnyGain: today.scene.servesRealPages && runner.setup.newMarkup?.hasReading ?? false)
        }
        let mixedLines = runner.mixesLines(as: today) ? MixedLines() : nil
        func shortfalls(of run: Observation, since base: Observation, by comparison: OutputComparison)
            -> Set<OtherOutput.Slot>
        {
            let all = Symptoms(differences: comparison.shortfalls(of: run, since: base))
            return Set((mixedLines?.removed(from: all, of: run) ?? all).differences.map(\.slot))
        }
        let unconfirmed = comparison(repeats: [])
        let suspects = earlier.filter { !shortfalls(of: today, since: $0, by: unconfirmed).isEmpty }
        guard !suspects.isEmpty else { return nil }

        let again = try runner.observe(today.scene.again)
        var confirmed = comparison(repeats: [today, again])
        func slots(since base: Observation) -> Set<OtherOutput.Slot> {
            shortfalls(of: today, since: base, by: confirmed).intersection(
                shortfalls(of: again, since: base, by: confirmed))
        }
        guard let run = suspects.first(where: { !slots(since: $0).isEmpty }) else { return nil }
        let twin = try runner.observe(run.scene.again)
        confirmed.allowForChance(in: [run.values.other, twin.values.other])
        self.slots = slots(since: run).intersection(slots(since: twin))
        guard !self.slots.isEmpty else { return nil }
        self.run = run
        self.comparison = confirmed
        self.mixedLines = mixedLines
    }

    func symptoms(of later: Observation) -> Symptoms {
        let differences = comparison?.differences(in: later, since: run).filter { slots.contains($0.slot) }
        let all = differences.map { Symptoms(differences: $0) } ?? later.symptoms(since: run)
        return mixedLines?.removed(from: all, of: later) ?? all
    }
}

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
        var search = ShortfallSearch(of: today, by: runner)
        guard let (run, shortfalls) = try search.first(among: earlier) else { return nil }
        self.run = run
        mixedLines = search.mixedLines
        comparison = search.comparison
        slots = Set(shortfalls.map(\.slot))
    }

    func symptoms(of later: Observation) -> Symptoms {
        let differences = comparison?.differences(in: later, since: run).filter { slots.contains($0.slot) }
        let all = differences.map { Symptoms(differences: $0) } ?? later.symptoms(since: run)
        return mixedLines?.removed(from: all, of: later) ?? all
    }
}

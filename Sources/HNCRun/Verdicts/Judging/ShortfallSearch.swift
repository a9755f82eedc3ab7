/// Finds an earlier run whose other output today's falls short of, and starts both again until that is no matter of chance.
struct ShortfallSearch {
    typealias Difference = OutputComparison.Difference

    /// In each of the two markups. A toss of a coin then passes for a break once in about 250 times.
    private static let startsForOneValue = 5

    /// Nil for a program that does not mix its lines.
    let mixedLines: MixedLines?
    /// It learns from each further start.
    private(set) var comparison: OutputComparison
    private let today: Observation
    private let runner: Runner

    init(of today: Observation, by runner: Runner) {
        self.today = today
        self.runner = runner
        mixedLines = runner.mixesLines(as: today) ? MixedLines() : nil
        let markups = runner.observations.filter { $0.scene.isWritten(withContentOf: today.scene) }
        comparison = OutputComparison(
            markups: markups.map(\.values.other), repeats: [],
            suspectsAnyGain: today.scene.servesRealPages && runner.setup.newMarkup?.hasReading ?? false)
    }

    /// Nil if there is none.
    mutating func first(among earlier: [Observation]) throws -> (run: Observation, shortfalls: [Difference])? {
        var todays = [today]
        let suspects = earlier.filter { !shortfalls(of: todays, since: [$0]).isEmpty }
        guard !suspects.isEmpty else { return nil }
        try startAgain(&todays)
        guard let run = suspects.first(where: { !shortfalls(of: todays, since: [$0]).isEmpty }) else { return nil }

        var bases = [run]
        try startAgain(&bases)
        var found = shortfalls(of: todays, since: bases)
        while !found.allSatisfy(\.isTelling), bases.count < Self.startsForOneValue {
            try startAgain(&todays)
            try startAgain(&bases)
            found = shortfalls(of: todays, since: bases)
        }
        return found.isEmpty ? nil : (run, found)
    }

    private mutating func startAgain(_ runs: inout [Observation]) throws {
        runs.append(try runner.observe(runs[runs.count - 1].scene.again))
        comparison.allowForChance(in: runs.suffix(2).map(\.values.other))
    }

    /// Those that each of today's starts has, against each of the others.
    private func shortfalls(of runs: [Observation], since bases: [Observation]) -> [Difference] {
        let byPair = runs.flatMap { run in
            bases.map { base in
                let all = Symptoms(differences: comparison.shortfalls(of: run, since: base))
                return (mixedLines?.removed(from: all, of: run) ?? all).differences
            }
        }
        return byPair[0].filter { first in byPair.allSatisfy { $0.contains { $0.slot == first.slot } } }
    }
}

import HNCContracts
import HNCSupport

/// Threads that print at once run their lines together. That spoils a few rows of plain text, and others in each start.
struct MixedLines {
    /// One row of one symptom.
    fileprivate struct Spot: Hashable {
        let subject: String
        let row: String
    }

    /// Those that further starts have shown too.
    private var steady: Set<Spot> = []

    /// For a program of which no symptom on a few rows has been confirmed.
    init() {}

    /// For a program whose start today gave too little to tell. Nil if these two runs show no sign of threads.
    init?(between run: Observation, and other: Observation) {
        guard run.values.isShuffledText(of: other.values) else { return nil }
    }

    /// - Parameters:
    ///   - symptoms: What is left after `Observation.confirmed`.
    ///   - run: The run that has them.
    init(confirmed symptoms: Symptoms, of run: Observation) {
        if symptoms.couldBeMixedLines(in: run) { steady = symptoms.spots }
    }

    /// Without those that may be due to it.
    func removed(from symptoms: Symptoms, of run: Observation) -> Symptoms {
        Symptoms(
            crash: symptoms.crash,
            losses: symptoms.losses.filter { !$0.isOnFewRows || !steady.isDisjoint(with: $0.spots) },
            faults: symptoms.faults.filter { !$0.isOnFewRows(of: run) || !steady.isDisjoint(with: $0.spots) },
            differences: symptoms.differences.filter { !$0.isOnFewRows })
    }
}

extension Observation {
    /// So many further starts in a row must show a symptom on the same rows.
    private static let agreeingStartCount = 3

    /// The run with what further starts on the same pages add, so that what is left is no matter of chance. One is
    /// enough, unless the program may mix its lines.
    /// - Parameters:
    ///   - symptoms: What is held against a run.
    ///   - again: Makes the start that follows a given one.
    /// - Returns: A run with all the values that any of them gave, and the faults that each has.
    /// - Throws: If the program cannot be started.
    func confirmed(against symptoms: (Observation) -> Symptoms, by again: (Observation) throws -> Observation) rethrows
        -> Observation
    {
        var confirmed = self
        var latest = self
        var mixesLines = false
        var agreeing = 0
        var left = symptoms(self)
        repeat {
            let before = left.spots
            latest = try again(latest)
            mixesLines = mixesLines || latest.values.isShuffledText(of: values)
            confirmed.values.join(latest.values, rowByRow: mixesLines)
            left = symptoms(confirmed)
            agreeing = left.spots == before ? agreeing + 1 : 0
        } while mixesLines && agreeing < Self.agreeingStartCount && left.couldBeMixedLines(in: confirmed)
        return confirmed
    }
}

extension Symptoms {
    /// True if they are in plain text, and each is on a few rows.
    func couldBeMixedLines(in run: Observation) -> Bool {
        !isEmpty && !run.values.hasStructure && MixedLines().removed(from: self, of: run).isEmpty
    }

    fileprivate var spots: Set<MixedLines.Spot> { Set(losses.flatMap(\.spots) + faults.flatMap(\.spots)) }
}

extension Loss {
    fileprivate var isOnFewRows: Bool { (before - now).isFew(of: before) }
    fileprivate var spots: [MixedLines.Spot] { rows.map { .init(subject: field.noun, row: $0) } }
}

extension Fault {
    fileprivate var spots: [MixedLines.Spot] { ids.map { .init(subject: subject, row: String($0)) } }

    fileprivate func isOnFewRows(of run: Observation) -> Bool {
        guard let owner else { return false }
        return rowCount.isFew(of: Set(run.values.cells.filter { $0.field.kind == owner }.map(\.row)).count)
    }
}

extension OutputComparison.Difference {
    fileprivate var isOnFewRows: Bool {
        kind == .unfiltered ? total - rows < Symptoms.tellingRowCount : !rows.isHalfOrMore(of: total)
    }
}

import HNCSupport

/// What the starts so far tell of a program's luck.
extension Runner {
    /// A break may change which rows a program picks, so two choices are no sign of chance.
    private static let tellingChoiceCount = 3
    private static let startLimit = 14

    /// For finding breaks. What it takes beyond one repeat to rule out chance comes on top.
    var startsLeft: Int { Self.startLimit - observations.count { $0.scene.repeatCount < 2 } }

    /// True if it gives as many rows as in this run, and others each time, though the content is the same.
    func picksByChance(_ run: Observation) -> Bool {
        Set(runs(like: run).map(\.values.rows).filter { $0.count == run.values.rows.count }).count
            >= Self.tellingChoiceCount
    }

    /// False if it gives the same rows in another order each time, as threads do.
    func keepsItsOrder(as run: Observation) -> Bool {
        !mixesLines(as: run)
            && runs(like: run).allSatisfy { $0.values.rows != run.values.rows || $0.values.order == run.values.order }
    }

    /// True if hardly two starts give their plain text in the same order, so that threads may be printing at once.
    func mixesLines(as run: Observation) -> Bool {
        let rowCount = run.values.rows.count
        let all = runs(like: run).map(\.values).filter { !$0.order.isEmpty && $0.rows.count.isHalfOrMore(of: rowCount) }
        let pairs = all.indices.flatMap { later in all[..<later].map { $0.isShuffledText(of: all[later]) } }
        return !pairs.isEmpty && pairs.count(where: \.self).isMost(of: pairs.count)
    }

    /// Nil unless the program mixes its lines on content like today's.
    func mixedLines(in confirmed: Observation, like today: Observation, against symptoms: (Observation) -> Symptoms)
        -> MixedLines?
    {
        mixesLines(as: today) ? MixedLines(confirmed: symptoms(confirmed), of: confirmed) : nil
    }

    /// The run with what further starts add, if chance could explain its symptoms.
    func confirming(_ run: Observation, against symptoms: (Observation) -> Symptoms) throws -> Observation {
        let all = symptoms(run)
        guard all.couldBeChance || all.couldBeMixedLines(in: run) else { return run }
        return try run.confirmed(against: symptoms) { try observe($0.scene.again) }
    }

    private func runs(like run: Observation) -> [Observation] {
        observations.filter { $0.scene.oddities == run.scene.oddities && !$0.scene.isThrottled }
    }
}

/// What the starts so far tell of a program's luck.
extension Runner {
    /// A break may change which rows a program picks, so two choices are no sign of chance.
    private static let tellingChoiceCount = 3

    /// True if it gives as many rows as in this run, and others each time, though the content is the same.
    func picksByChance(_ run: Observation) -> Bool {
        Set(runs(like: run).map(\.values.rows).filter { $0.count == run.values.rows.count }).count
            >= Self.tellingChoiceCount
    }

    /// False if it gives the same rows in another order each time, as threads do.
    func keepsItsOrder(as run: Observation) -> Bool {
        runs(like: run).allSatisfy { $0.values.rows != run.values.rows || $0.values.order == run.values.order }
    }

    private func runs(like run: Observation) -> [Observation] {
        observations.filter { $0.scene.oddities == run.scene.oddities && !$0.scene.isThrottled }
    }
}

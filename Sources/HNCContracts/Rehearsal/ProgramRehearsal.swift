import HNParser

/// Rehearses a command or a closure on one page. Starting it is what costs, so it meets the changes in groups.
struct ProgramRehearsal: Sendable {
    private static let rowClasses = ["athing", "comtr"]

    let scraper: Scraper
    let set: ChangeSet
    /// On the set's base.
    let known: ScraperResult
    /// Is told of each start.
    let didStart: @Sendable () -> Void

    /// By position in the set. If `singly`, it meets each change alone.
    func trials(at positions: [Int], singly: Bool) throws -> [Int: Trial] {
        if singly || scraper.batchProgram != nil { return try GroupedTrials.runSingly(positions, by: trial) }
        let likelyWords = likelyWords
        let changes = positions.map { ($0, guess(at: set.changes[$0], likelyWords: likelyWords)) }
        return try GroupedTrials.run(Dictionary(uniqueKeysWithValues: changes), by: trial)
    }

    /// What a scraper of its fields tends to rest on.
    private var likelyWords: Set<String> {
        let fields = known.comparedFields
        let readsTime = fields.contains { $0.form == .time }
        return Set(Self.rowClasses + fields.flatMap(\.usualClasses) + (readsTime ? [Mutation.dateSubject] : []))
    }

    private func guess(at change: ChangeSet.Change, likelyWords: Set<String>) -> GroupedTrials.Change {
        var risk = likelyWords.isDisjoint(with: change.risk.words) ? change.risk.usual : change.risk.ifUsed
        // Other content would excuse the rows that a subset loses to a change beside it, so it is tried alone.
        if change.changesContent, scraper.scope.isSubset { risk = 1 }
        return GroupedTrials.Change(subject: change.subject, risk: risk, predictsSiblings: change.risk.predictsSiblings)
    }

    @Sendable private func trial(ofChangesAt positions: [Int]) throws -> Trial? {
        guard let page = set.namedPage(under: positions) else { return nil }
        defer { didStart() }
        let changes = positions.map { set.changes[$0] }
        return try scraper.trial(
            on: page, since: known, changesContent: changes.contains(where: \.changesContent), file: set.file)
    }
}

import HNCSupport

extension OutputComparison {
    func differences(in run: Observation, since base: Observation) -> [Difference] {
        [Self.deadFilter(in: run, since: base)].compactMap(\.self)
            + differences(in: run.values.other, since: base.values.other, served: run.served.item)
    }

    /// The differences for which today's run is to blame. A program may as well be wrong in a markup that it never met.
    func shortfalls(of today: Observation, since base: Observation) -> [Difference] {
        guard base.works else { return [] }
        if let filter = Self.deadFilter(in: today, since: base) { return [filter] }
        guard today.stopReason != nil || base.stopReason != nil || base.values.rows == today.values.rows else {
            return []
        }
        // A real page differs from ours in much that is no value, such as its number of links.
        let found = differences(in: today, since: base).filter { $0.kind != .changed || today.visits.realPages.isEmpty }
        guard !found.isEmpty else { return [] }
        let hasLess = differences(in: base, since: today).contains { $0.kind == .lost && $0.slot.kind != nil }
        let worksAsWell = base.symptoms(since: today).isEmpty && !hasLess
        // Stray text is often another value, which the earlier run then lacks.
        return found.filter { worksAsWell || ($0.kind == .stray && !suspectsAnyGain) }
    }

    /// Stories are all written alike, so a run that has only some of them, and not merely the first, has chosen those.
    private static func deadFilter(in run: Observation, since base: Observation) -> Difference? {
        guard run.stopReason == nil, base.stopReason == nil, base.crash == nil else { return nil }
        let lists = base.served.pages.map { page in page.stories.map { String($0.id) } }
        let all = lists.flatMap(\.self)
        let chosen = base.values.rows
        let kept = all.filter(chosen.contains)
        let hasChosen = lists.contains { !$0.starts(with: $0.filter(chosen.contains)) }
        guard hasChosen, run.values.rows.isSuperset(of: all) else { return nil }
        guard base.symptoms(since: run, isExcused: { !chosen.contains($0.row) }).losses.isEmpty else { return nil }
        return Difference(
            slot: Slot(place: "", kind: .story), kind: .unfiltered, rows: kept.count, total: all.count,
            example: "it used to leave out item \(listed(all.filter { !chosen.contains($0) }))")
    }
}

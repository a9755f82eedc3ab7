import HNCSupport
import HNMarkup
import HNParser

/// Rehearses a command or a closure on one page. Starting it is what costs, so it meets the changes in groups.
struct ProgramRehearsal: Sendable {
    private static let (highRisk, middleRisk, lowRisk) = (0.7, 0.2, 0.04)

    let scraper: Scraper
    let file: String
    /// On the unchanged page.
    let known: ScraperResult
    /// If true, it meets each change alone.
    let triesSingly: Bool
    /// Is told of each start.
    let didStart: @Sendable () -> Void

    /// By position in `mutations`, for those that apply to the page.
    func trials(of mutations: [Mutation], at positions: [Int], on page: ReferencePage) throws -> [Int: Trial] {
        let changes = positions.map { position in (position, change(for: mutations[position])) }
        return try run(changes) { group in
            // The content is changed first, while our own reading of it is that of a known markup.
            let chosen = group.map { position in mutations[position] }
            var changed = page
            for mutation in chosen.filter(\.changesContent) + chosen.filter({ one in !one.changesContent }) {
                guard let next = try? mutation.apply(to: changed) else { return nil }
                changed = next
            }
            return try trial(
                on: changed, under: chosen.map(\.name), changesContent: chosen.contains(where: \.changesContent))
        }
    }

    /// By position in the history.
    func trials(ofChangesAt positions: [Int], in replay: HistoryReplay) throws -> [Int: Trial] {
        let changes = positions.map { position in
            let change = MarkupChange.history[position]
            let isLikely = change.isMajor && change.summary.words.contains(where: likelyClasses.contains)
            let risk = isLikely ? Self.highRisk : change.isMajor ? 2 * Self.lowRisk : Self.lowRisk / 2
            return (
                position,
                GroupedTrials.Change(subject: change.subjectName ?? change.summary, risk: risk, speaksForSubject: false)
            )
        }
        return try run(changes) { group in
            try replay.page(withChangesAt: group).flatMap { changed in
                try trial(on: changed, under: group.map(replay.name), changesContent: false)
            }
        }
    }

    private func run(
        _ changes: [(number: Int, change: GroupedTrials.Change)], by trial: @escaping GroupedTrials.Attempt
    )
        throws -> [Int: Trial]
    {
        if triesSingly { return try GroupedTrials.runSingly(changes.map(\.number), by: trial) }
        return try GroupedTrials.run(Dictionary(uniqueKeysWithValues: changes.map { ($0, $1) }), by: trial)
    }

    private func change(for mutation: Mutation) -> GroupedTrials.Change {
        // Other content would excuse the rows that a subset loses to a change beside it.
        if mutation.changesContent, scraper.scope.isSubset {
            return GroupedTrials.Change(subject: mutation.subject, risk: 1, speaksForSubject: false)
        }
        guard !mutation.changesContent, mutation.classChange?.edit != .tagSwapped else {
            let risk = mutation.changesContent ? Self.middleRisk : Self.lowRisk / 2
            return GroupedTrials.Change(subject: mutation.subject, risk: risk, speaksForSubject: false)
        }
        let isAboutTime = mutation.subject == "date" && known.comparedFields.contains { $0.form == .time }
        let isLikely = mutation.classChange.map { name, _ in likelyClasses.contains(name) } ?? isAboutTime
        // What survives a class's loss survives its renaming, so the loss is tried first.
        let weight = mutation.classChange?.edit == .renamed ? 0.9 : 1
        return GroupedTrials.Change(subject: mutation.subject, risk: weight * (isLikely ? Self.highRisk : Self.lowRisk))
    }

    private var likelyClasses: Set<String> { Set(known.comparedFields.flatMap(\.usualClasses) + ["athing", "comtr"]) }

    private func trial(on page: ReferencePage, under names: [String], changesContent: Bool) throws -> Trial? {
        defer { didStart() }
        var changed = page
        changed.change = names.joined(separator: " and ")
        return try scraper.result(on: changed).map { result in
            Trial(
                scraper.faults(in: result, since: known, changesContent: changesContent), known: known.faults,
                file: file)
        }
    }
}

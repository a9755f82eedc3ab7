import HNMarkup

/// Finds the earlier markup in which a program did best, with few starts.
enum BestMarkup {
    /// How many starts may go to markups that only `scan` points to.
    private static let suspectLimit = 2

    /// The run with which today's is to be compared. That is today's itself if no other gave more.
    /// - Parameter suspects: The changes that `scan` blames. What one replaced may have lasted for weeks only, and so
    ///   be in none of the usual markups.
    static func run(for today: Observation, by runner: Runner, suspects: [Int]) throws -> Observation {
        // The API has no markup.
        guard !today.visits.routes.isEmpty else { return today }
        let written = today.scene.written
        func scenes(for probe: MarkupChange.Probe) -> [Scene] {
            written.markup.probes(for: probe).map { Scene(markup: $0, oddities: written.oddities) }
        }
        let readsOnlyThreads =
            today.values.has(.commentText) && today.values.cells.allSatisfy { $0.field.kind != .story }
        let hasTitles = today.values.has(.title) || readsOnlyThreads
        // A program that has run out of time with nothing to show would take as long again in each markup.
        let isSlow = today.isEmpty && today.stopReason != nil
        let earlier = isSlow ? scenes(for: .slow) : scenes(for: hasTitles ? .withTitles : .withoutTitles)
        var runs = try [today] + runner.observe((today.scene.servesRealPages ? [written] : []) + earlier)
        if hasTitles, today.hasEmptyPlace {
            runs += try runner.observe(scenes(for: .withoutTitles).filter { !earlier.contains($0) })
        }
        let untried = suspects.filter { change in
            written.markup.has(changeAt: change)
                && !runs.contains { $0.scene.markup.hasWhatIsReplaced(byChangeAt: change) }
        }
        runs += try runner.observe(
            untried.prefix(isSlow ? 0 : suspectLimit).map { change in
                Scene(markup: written.markup.versions[change], oddities: written.oddities)
            })
        for scene in scenes(for: .lastResort) where !isSlow && !runs.contains(where: \.works) {
            runs.append(try runner.observe(scene))
        }

        let best = runs.reduce(today) { best, run in run.isBetter(than: best) ? run : best }
        guard today.symptoms(since: best).isEmpty else { return best }
        return runs.first { hasField($0, thatIsMissingFrom: today) || hasPlace($0, thatIsEmptyIn: today) } ?? today
    }

    /// A page or a message may have its own selectors, and have worked only where the others do not. A file may be a list
    /// of failures.
    private static func hasPlace(_ run: Observation, thatIsEmptyIn today: Observation) -> Bool {
        // What a program sends only as it crashes is a report of that.
        let places = run.values.publishedPlaces.filter { run.works || run.ending.server?.places.contains($0) ?? false }
        return places.contains { place in
            let rows = Set(run.values.results[place, default: []].filter { $0.field.form != .id }.map(\.row))
            return rows.count >= Symptoms.tellingRowCount && today.values.results[place] == nil
        }
    }

    /// A program may have gained one field since, and lost another. Titles and ids do not count here, since a run that
    /// gave less in all may have them only from its complaints.
    private static func hasField(_ run: Observation, thatIsMissingFrom today: Observation) -> Bool {
        guard run.works, run.values.hasResults == today.values.hasResults else { return false }
        return today.symptoms(since: run).losses.contains { loss in
            !loss.field.isAnchor && loss.field.form != .id && !today.values.has(loss.field)
        }
    }
}

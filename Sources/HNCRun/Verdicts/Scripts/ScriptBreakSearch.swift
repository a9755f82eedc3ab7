import HNMarkup

/// What one change of the markup did to a script on one page.
struct ScriptBreak {
    let page: ScriptPage
    /// Its position in the history. Nil if only a real page or a fixture shows it.
    let change: Int?
    let (sceneBefore, sceneAfter): (Scene, Scene)
    let (before, after): (Trace, Trace)
    let symptoms: [ScriptSymptom]

    /// As they were before it, each with whether the script does as well without it.
    var emptiedQueries: [(query: Trace.Query, isHarmless: Bool)] {
        before.queries.filter { query in symptoms.contains(.emptyQuery(query.key)) }.map { query in
            (query, after.makesUp(for: query, since: before))
        }
    }

    var isHarmless: Bool { emptiedQueries.count(where: \.isHarmless) == symptoms.count }
}

/// Bisects the history for the changes that made a script worse on a page.
///
/// One break can hide the next. So once a change is found, the search goes on in a history that never had it.
struct ScriptBreakSearch {
    private static let breakLimit = 12

    private(set) var breaks: [ScriptBreak] = []
    private let loader: PageLoader
    private let today: Scene

    init(by loader: PageLoader, today: Scene) { (self.loader, self.today) = (loader, today) }

    /// - Parameters:
    ///   - page: Where to look.
    ///   - base: An earlier scene.
    ///   - counts: Whether a symptom since then is one to hold against the script.
    /// - Throws: If a page does not settle.
    mutating func search(_ page: ScriptPage, since base: Scene, counting counts: (ScriptSymptom, Trace) -> Bool) throws
    {
        for _ in 0..<Self.breakLimit {
            let own = breaks.filter { found in found.page == page }
            let spared = own.filter { found in !found.isHarmless }.compactMap(\.change)
            let excused = Set(own.filter(\.isHarmless).flatMap(\.symptoms))
            func scene(after count: Int) -> Scene {
                Scene(
                    markup: spared.reduce(today.markup.versions[count]) { markup, change in
                        markup.sparing(changeAt: change)
                    })
            }
            let (start, end) = (base.markup.versions.count - 1, today.markup.versions.count - 1)
            func firstSymptom(isCareful: Bool) throws -> ScriptSymptom? {
                let earlier = try loader.trace(of: page, in: scene(after: start), isCareful: isCareful)
                return try loader.trace(of: page, in: scene(after: end), isCareful: isCareful).symptoms(since: earlier)
                    .first { symptom in !excused.contains(symptom) && counts(symptom, earlier) }
            }
            guard try firstSymptom(isCareful: false) != nil, let symptom = try firstSymptom(isCareful: true),
                let change = try firstChange(in: start..<end, causing: symptom, on: page, scenes: scene),
                !own.contains(where: { found in found.change == change })
            else { return }
            let latest = try loader.trace(of: page, in: scene(after: end))
            // A later change may have mended some of what this one broke.
            try add(page, change, from: scene(after: change), to: scene(after: change + 1)) { one in
                !latest.isFree(of: one)
            }
            guard breaks.last?.change == change, breaks.last?.page == page else { return }
        }
    }

    /// What the real pages, or the fixtures, do to the script beyond the known changes.
    mutating func searchNews(on page: ScriptPage) throws {
        let known = Scene(markup: today.markup)
        guard try !loader.trace(of: page, in: today).symptoms(since: loader.trace(of: page, in: known)).isEmpty else {
            return
        }
        try add(page, nil, from: known, to: today) { _ in true }
    }

    private mutating func add(
        _ page: ScriptPage, _ change: Int?, from first: Scene, to second: Scene, keeping keeps: (ScriptSymptom) -> Bool
    ) throws {
        let before = try loader.trace(of: page, in: first, isCareful: true)
        let after = try loader.trace(of: page, in: second, isCareful: true)
        let symptoms = after.symptoms(since: before).filter(keeps)
        guard !symptoms.isEmpty else { return }
        breaks.append(
            ScriptBreak(
                page: page, change: change, sceneBefore: first, sceneAfter: second, before: before, after: after,
                symptoms: symptoms))
    }

    private func firstChange(
        in stretch: Range<Int>, causing symptom: ScriptSymptom, on page: ScriptPage, scenes: (Int) -> Scene
    ) throws -> Int? {
        var changes = stretch.filter { change in
            loader.fingerprint(of: page, in: scenes(change)) != loader.fingerprint(of: page, in: scenes(change + 1))
        }[...]
        // What broke it on another page is tried first.
        let suspects = Set(breaks.compactMap(\.change))
        while changes.count > 1 {
            let splits = changes.indices.dropFirst()
            let likely = splits.first { split in
                suspects.contains(changes[split]) || suspects.contains(changes[split - 1])
            }
            let split = likely ?? changes.startIndex + changes.count / 2
            let isStillWell = try loader.trace(of: page, in: scenes(changes[split])).isFree(of: symptom)
            changes = isStillWell ? changes[split...] : changes[..<split]
        }
        return changes.first
    }
}

import Findings
import HNCSupport
import HNMarkup

/// Judges an extension or a userscript by comparing it with itself in earlier markups.
struct ScriptJudge {
    /// A report, with what repairs are held to.
    struct Verdict {
        let report: Report
        /// In today's markup.
        var traces: [(page: ScriptPage, trace: Trace)] = []
        var breaks: [ScriptBreak] = []
    }

    /// How many markups are tried that only `scan` points to.
    private static let suspectLimit = 4
    private static let shownExceptions = 5

    private let script: PageScript
    private let scanned: ScannedSelectors
    private let loader: PageLoader
    private let today: Scene
    private let wording: ScriptWording
    /// In today's markup.
    private var traces: [(page: ScriptPage, trace: Trace)] = []

    static func verdict(
        on script: PageScript, scanned: ScannedSelectors, named name: String, setup: Runner.Setup, today: Scene
    ) throws -> Verdict {
        let wording = ScriptWording(scraper: setup.scraper, script: script)
        let label = setup.scraper.label
        func unjudged(because reason: String) -> Verdict {
            let check = Check(name, [wording.idle(reason)], isInconclusive: true)
            return Verdict(report: Report([check], summary: "Did not judge \(label)."))
        }
        let pages = ScriptPage.all(for: script, real: setup.realPages)
        guard !pages.isEmpty else { return unjudged(because: "runs on no page of \(PageScript.origin)") }
        do {
            return try PageLoader.with(script, setup: setup) { loader in
                var judge = ScriptJudge(
                    script: script, scanned: scanned, loader: loader, today: today, wording: wording)
                return try judge.verdict(on: pages, named: name)
            }
        } catch let stuck as PageLoader.Stuck {
            return unjudged(because: stuck.reason)
        } catch let error as BrowserError {
            return unjudged(because: "could not be installed: \(error)")
        }
    }

    private mutating func verdict(on pages: [ScriptPage], named name: String) throws -> Verdict {
        loader.changesOfComparedNames = scanned.changesOfComparedNames(lines: loader.lines)
        try loader.learnPace(on: pages[0], in: today)
        traces = try pages.map { ($0, try loader.trace(of: $0, in: today)) }
        let breaks = try breaks()
        var findings = wording.findings(for: breaks)
        let isBroken = findings.contains(where: \.isError)
        findings += try standingFaults(besides: breaks, isBroken: isBroken)
        findings += try unusedSelectors().map { wording.unused($0, isFatal: !isBroken) }
        let isIdle = findings.contains { $0.id == .runIdle }
        var check = Check(name, findings + [wording.unexercised(traces.map(\.trace))], isInconclusive: isIdle)
        check.comparisons = [comparison(named: name)]
        var report = Report(
            [check],
            summary:
                "Showed \(wording.scraper.label) \(counted(pages.count, "page")) in Chromium, with \(counted(loader.loadCount, "load"))."
        )
        let harmful = breaks.filter { !$0.effect.isHarmless }
        if script.holdsSecret {
            report.summary += " It has a secret in its files, so no screenshot was taken."
        } else {
            report.pictures = try ScriptPictures.of(harmful, orElse: pages[0], today: today, by: loader)
        }
        return Verdict(report: report, traces: traces, breaks: harmful)
    }

    /// Pages of one kind on which the script runs the same code are alike, and one stands for the others.
    private var distinctPages: [ScriptPage] {
        var seen: Set<Set<String>> = []
        return traces.reversed().filter { page, trace in
            let code = Set(
                trace.queries.map(\.key) + trace.exceptions.map(\.key) + ["\(String(describing: page.kind))"])
            let matched = trace.matchedQueries.map { "found " + $0.key }
            return seen.insert(code.union(matched)).inserted || page.isReal
        }.map(\.page).reversed()
    }

    /// What a change replaced may be in none of the usual markups.
    private var earlierMarkups: [Markup] {
        let usual = today.markup.probes(for: .script)
        let untried = scanned.blamedChanges.filter { change in
            today.markup.has(changeAt: change) && !usual.contains { $0.hasWhatIsReplaced(byChangeAt: change) }
        }
        return usual + untried.prefix(Self.suspectLimit).map { today.markup.versions[$0] }
    }

    private func breaks() throws -> [ScriptBreak] {
        let pages = distinctPages
        let earlier = earlierMarkups
        let merits = try ([today.markup] + earlier).map {
            (markup: $0, merit: try merit(of: Scene(markup: $0), on: pages))
        }
        let best = merits.max { $0.merit.lexicographicallyPrecedes($1.merit) }?.markup ?? today.markup
        let alive = Set(traces.flatMap(\.trace.matchedQueries).map(\.key))
        var found: [ScriptBreak] = []
        for page in pages {
            // What broke it on another page is tried first.
            var search = HistorySearch(upTo: Scene(markup: today.markup), suspecting: Set(found.compactMap(\.change)))
            var breaks = ScriptBreaks(on: page, by: loader, today: today, alive: alive)
            if best != today.markup { try search.run(&breaks, since: best) }
            // In a markup that it was not written for, a script may do odd things. Only the plainest signs count there.
            breaks.counts = { symptom, base in
                if case .worse = symptom { return true }
                guard let query = base.queries.first(where: { symptom == .emptyQuery($0.key) }) else { return false }
                return !query.isTreeStep && !alive.contains(query.key)
            }
            for markup in earlier where markup != best { try search.run(&breaks, since: markup) }
            try breaks.addUnknownChanges(in: today)
            found += breaks.all
        }
        return found
    }

    /// A script does most where it edits most, throws least, and finds most.
    private func merit(of scene: Scene, on pages: [ScriptPage]) throws -> [Int] {
        let traces = try pages.map { try loader.trace(of: $0, in: scene) }
        let edits = traces.flatMap(\.edits).map { $0.kind == Trace.Edit.nonsense ? -2 : 1 }
        let faults = Set(traces.flatMap(\.exceptions).map(\.key)).count
        return [edits.reduce(0, +), -faults, traces.flatMap(\.matchedQueries).count { $0.kind != .step }]
    }

    /// The dead selectors of which the run says nothing.
    private func unusedSelectors() throws -> [ScannedSelectors.Selector] {
        var unused = scanned.unused(by: loader.allQueries, lines: loader.lines)
        for scene in [today] + earlierMarkups.map({ Scene(markup: $0) }) {
            for page in distinctPages where unused.contains(where: { $0.placeOfUse != nil }) {
                let coverage = try loader.coverage(of: page, in: scene)
                unused.removeAll { $0.placeOfUse.map { loader.lines.hasRun($0, in: coverage) } ?? false }
            }
        }
        return unused
    }

    /// What keeps the script from being vouched for, and is no change's doing.
    private func standingFaults(besides breaks: [ScriptBreak], isBroken: Bool) throws -> [Finding] {
        var findings = script.missing.isEmpty ? [] : [wording.missing]
        let explained = Set(breaks.flatMap(\.effect.symptoms))
        let thrown = traces.flatMap { page, trace in
            trace.exceptions.map { (page: page, exception: $0) }
        }
        .filter { _, exception in !explained.contains(.exception(exception.key)) }
        let hosts = Set(traces.flatMap(\.trace.unreachableHosts))
        let hasEdited = traces.contains { _, trace in trace.edits.contains(where: \.changesPage) }
        let alwaysThrows = traces.allSatisfy { _, trace in trace.exceptions.contains { !$0.isOfWorker } }
        var seen: Set<String> = []
        for (page, exception) in thrown where seen.insert(exception.key).inserted && seen.count <= Self.shownExceptions
        {
            // It then wants something that is not there, and the code after it has not run.
            let isFatal =
                alwaysThrows || exception.message.hasPrefix("ReferenceError")
                || exception.message.hasPrefix("SyntaxError")
            findings.append(
                wording.standing(exception, on: page, isFatal: isFatal && !isBroken && !exception.isOfWorker))
        }
        if !hosts.isEmpty { findings.append(wording.unreachable(hosts, isFatal: !hasEdited && !isBroken)) }
        guard !isBroken, !findings.contains(where: { $0.id == .runIdle }) else { return findings }
        if let (page, _) = traces.first(where: \.trace.fillsRowsWithNonsense) {
            return findings + [wording.standingNonsense(on: page)]
        }
        // One that only restyles the whole page asks it for nothing.
        let needsNothing = hasEdited && traces.allSatisfy(\.trace.queries.isEmpty)
        guard
            needsNothing
                || traces.contains(where: { _, trace in !trace.matchedQueries.isEmpty || !trace.editedRows.isEmpty })
        else {
            return findings + [traces.contains(where: \.trace.lacksWorker) ? wording.lostWorker : wording.inert]
        }
        // That a dead query changes nothing says little of a script that does nothing.
        let isPassive = traces.allSatisfy {
            $0.trace.marks.isEmpty && !$0.trace.matchedQueries.contains { $0.kind == .style }
        }
        if isPassive, breaks.contains(where: \.effect.hasUnreplacedQuery) { return findings + [wording.passive] }
        return findings.isEmpty ? try contentFaults() : findings
    }

    private func contentFaults() throws -> [Finding] {
        let awkward = Scene(markup: today.markup, oddities: Set(Oddity.allCases))
        return try [.stories, .item].compactMap { kind in traces.first { page, _ in page.kind == kind && !page.isReal }
        }
        .flatMap { page, _ in
            try loader.trace(of: page, in: awkward).exceptions.prefix(1).map { exception in
                wording.awkward(exception, on: page)
            }
        }
    }

    private func comparison(named name: String) -> Comparison {
        let queries = Set(traces.flatMap(\.trace.matchedQueries).map(\.key))
        let rows = Set(traces.flatMap(\.trace.editedRows))
        return Comparison(
            name,
            counts: [Comparison.Count("queries", rows: queries.count), Comparison.Count("edited", rows: rows.count)])
    }
}

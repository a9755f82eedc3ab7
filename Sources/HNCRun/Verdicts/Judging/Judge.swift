import Findings
import HNCSupport
import HNMarkup
import HNModel

/// Judges a program by comparing it with itself: in earlier markups, and on plain and on awkward content.
struct Judge {
    static let startLimit = 14
    /// A break may change which rows a program picks, so two choices are no sign of chance.
    private static let tellingChoiceCount = 3
    /// No story with one point has been seen on these lists, in 5,253 front pages.
    private static let popularLists = ["news", "best", "front"]
    /// The values that an odd row has too, and that a program which gives the row must give.
    private static let oddValues: [Oddity: SoughtField] = [.onePoint: .score, .oneComment: .commentCount]

    private(set) var today: Observation
    /// The run with which `today` was compared.
    private(set) var best: Observation
    private(set) var findings: [Finding] = []
    private let runner: Runner
    private let wording: RunWording

    init(by runner: Runner, in markup: Markup, source: SourceLines) throws {
        self.runner = runner
        wording = RunWording(scraper: runner.scraper, source: source, offersFix: !runner.setup.isFixing)
        today = try runner.observe(runner.today(in: markup))
        best = today
        // With a proxy that the program ignores, each further start would reach the real site.
        guard !today.visits.pages.isEmpty else {
            findings = [wording.idle(today, because: "asks for no page of Hacker News")]
            return
        }
        guard runner.realPages.isEmpty || !today.visits.realPages.isEmpty else {
            findings = [wording.idle(today, because: "asks for none of the real pages", listing: runner.realPages)]
            return
        }
        try preferAwkwardContentIfOnlyThatYields()
        best = try BestMarkup.run(for: today, by: runner, suspects: source.surelyBlamedChanges)
        if today.symptoms(since: best).couldBeChance, picksByChance, source.surelyDeadLines.isEmpty {
            findings = [wording.chance]
            return
        }
        findings = try breaks(source: source) + standingMixups
        if findings.isEmpty { findings = try rawValues() }
        if findings.isEmpty { findings = try today.works ? faultsOfAWorkingProgram() : [failureInEveryMarkup()] }
        let passes = !findings.contains { $0.isError || $0.id == .runIdle }
        if !passes, let kind = kindInOlderMarkup { findings[0].add("note", wording.olderMarkup(of: kind)) }
        if passes, let dead = wording.deadLines { findings.append(dead) }
        if let reason = today.stopReason, !today.isEmpty { findings.append(wording.stopped(because: reason)) }
    }

    /// True if it runs well on the real pages and keeps none of their rows in any markup, as a filter may.
    var keepsNoRealRow: Bool {
        !today.visits.realPages.isEmpty && runner.observations.allSatisfy(\.isEmpty) && today.crash == nil
            && today.stopReason == nil
    }

    /// Some programs look for nothing but jobs, or Ask HN.
    private mutating func preferAwkwardContentIfOnlyThatYields() throws {
        guard today.isEmpty, today.crash == nil, today.stopReason == nil, runner.realPages.isEmpty else { return }
        let awkward = try runner.observe(runner.today(in: today.scene.markup, with: Set(Oddity.allCases)))
        if awkward.works { today = awkward }
    }

    /// True if it gives as many rows as today, and others each time, though the content is the same.
    private var picksByChance: Bool {
        func rows(of run: Observation) -> Set<String> { Set(run.values.cells.map(\.row)) }
        let alike = runner.observations.filter { $0.scene.oddities == today.scene.oddities }.map(rows(of:))
        let count = rows(of: today).count
        return Set(alike.filter { $0.count == count }).count >= Self.tellingChoiceCount
    }

    private func breaks(source: SourceLines) throws -> [Finding] {
        guard !today.symptoms(since: best).isEmpty else { return [] }
        var written = today.scene
        written.servesRealPages = false
        var breaks = ProgramBreaks(since: best, by: runner)
        var search = HistorySearch(upTo: written, suspecting: source.blamedChanges)
        try search.run(&breaks, since: best.scene.markup)
        var findings = breaks.all.map(wording.finding(for:))
        if !breaks.isComplete, !findings.isEmpty {
            findings[findings.count - 1].add(
                "next", "later changes may have broken it too, so run it again once this is mended")
        }
        guard today.scene.servesRealPages else { return findings }
        // What the real pages do to it beyond the known changes is news.
        let beyond = today.symptoms(since: try runner.observe(written))
        return findings
            + (beyond.isEmpty ? [] : [wording.finding(for: Break(changes: [], symptoms: beyond, observation: today))])
    }

    private func rawValues() throws -> [Finding] {
        guard today.scene.servesRealPages, runner.setup.newMarkup?.hasReading ?? false else { return [] }
        var written = today.scene
        written.servesRealPages = false
        return today.visits.rawValues.passedOn(by: today, besides: try runner.observe(written)).map { field, example in
            wording.raw(field, example: example, of: today)
        }
    }

    /// A kind of page that the program reads, and that no real page has shown in the new markup.
    private var kindInOlderMarkup: Page.Kind? {
        guard let newMarkup = runner.setup.newMarkup, !today.visits.routes.isEmpty else { return nil }
        return today.visits.pages.first { $0.route != nil && !newMarkup.knows($0) }?.kind
    }

    /// Those that no change brought.
    private var standingMixups: [Finding] {
        let mixups = today.values.mixups.filter { field, _ in best.values.mixups[field] != nil }
        return mixups.isEmpty ? [] : [wording.finding(for: Symptoms(mixups: mixups), of: today, on: nil)]
    }

    private func faultsOfAWorkingProgram() throws -> [Finding] {
        guard today.values.cells.count > 1 || today.values.cells.contains(where: \.field.isAnchor) else {
            return [wording.idle(today, because: "yields only one of our values, and no title")]
        }
        let blankFields = today.values.blanks.filter { !runner.setup.unjudged.includes($0.name, of: $0.kind) }
        let blanks = blankFields.isEmpty ? [] : [wording.blank(blankFields)]
        return try (runner.realPages.isEmpty ? contentFaults() : mixupsOnInventedPages()) + blanks
    }

    /// A real page's numbers repeat, so only our own show reliably that one stands in another row.
    private func mixupsOnInventedPages() throws -> [Finding] {
        let invented = runner.withoutRealPages
        let run = try invented.observe(invented.today(in: today.scene.markup, with: Set(Oddity.allCases)))
        guard !run.values.mixups.isEmpty else { return [] }
        return [
            wording.finding(
                for: Symptoms(mixups: run.values.mixups), of: run, on: "our own page, which has a job among its stories"
            )
        ]
    }

    private func contentFaults() throws -> [Finding] {
        guard today.scene.oddities.isEmpty else { return [] }
        let markup = today.scene.markup
        let all = try runner.observe(runner.today(in: markup, with: Set(Oddity.allCases)))
        let together = symptoms(ofAwkward: all)
        guard !together.isEmpty else { return [] }
        if together.couldBeChance, picksByChance { return [wording.chanceOfAwkwardRows] }

        let hasComments = today.visits.pages.contains { !$0.allComments.isEmpty }
        let oddities = Oddity.allCases.filter { hasComments || !$0.isOfComments }
        let runs = try runner.observe(oddities.map { runner.today(in: markup, with: [$0]) })
        let faults = zip(oddities, runs).filter { _, run in !symptoms(ofAwkward: run).isEmpty }.map { oddity, run in
            var finding = wording.finding(for: symptoms(ofAwkward: run), of: run, on: oddity.phrase)
            if oddity == .onePoint, run.visits.readsOnly(Self.popularLists) {
                finding.severity = .warning
                finding.add("note", "the lists that it reads hardly ever have such a story, but /newest has")
            }
            return finding
        }
        return faults.isEmpty
            ? [wording.finding(for: together, of: all, on: "several awkward rows together")] : faults
    }

    /// An odd row may be left out. A score of 1 is not unique, so it is required only where the row's title was printed
    /// beside it.
    private func symptoms(ofAwkward run: Observation) -> Symptoms {
        let items = runner.items(in: run.scene)
        let cells = run.values.cells
        return run.symptoms(since: today) { cell in
            let isDue = items.oddity(ofStoryWithID: cell.row).flatMap { Self.oddValues[$0] } == cell.field
            let isVisible =
                cells.contains(Cell(row: cell.row, field: .title)) && !today.values.unpaired.contains(cell.field)
            return items.isOdd(idOrName: cell.row) && !(isDue && isVisible)
        }
    }

    /// If it crashes only on the real pages, their content is the cause.
    private func failureInEveryMarkup() throws -> Finding {
        if !runner.realPages.isEmpty, today.crash != nil, case let invented = runner.withoutRealPages,
            try invented.observe(invented.today(in: today.scene.markup)).works
        {
            let content = "the content of \(listed(today.visits.realPages))"
            return wording.finding(for: Symptoms(crash: today.crash), of: today, on: content)
        }
        let limit = today.scene.markup == .current ? "" : " up to that day"
        return wording.idle(
            today,
            because: (today.isEmpty ? "yields none of our values in any markup" : "fails in every markup") + limit)
    }
}

extension Visits.Record {
    /// True if it has asked for such a list, and for no other. Their threads and users may come on top.
    fileprivate func readsOnly(_ paths: [String]) -> Bool {
        let lists = routes.filter { $0.kind == .stories }
        return !lists.isEmpty && lists.allSatisfy { paths.contains($0.path) }
    }
}

import Findings
import HNCContracts
import HNCSupport
import HNMarkup
import HNModel

/// Judges a program: its records by the pages that it was served, and all else by itself, in earlier markups and on
/// awkward content.
struct Judge {
    private(set) var today: Observation
    /// The run with which `today` was compared.
    private(set) var baseline: Baseline
    private(set) var findings: [Finding] = []
    private let runner: Runner
    private let wording: RunWording
    private let source: SourceLines

    init(by runner: Runner, in markup: Markup, source: SourceLines) throws {
        self.runner = runner
        self.source = source
        wording = RunWording(scraper: runner.scraper, source: source, offersFix: !runner.setup.isFixing)
        today = try runner.observe(runner.today(in: markup))
        baseline = Baseline(today)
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
        baseline = Baseline(try BestMarkup.run(for: today, by: runner, suspects: source.surelyBlamedChanges))
        try ruleOutChance()
        if baseline.symptoms(of: today).couldBeChance, runner.picksByChance(today), source.surelyDeadLines.isEmpty {
            findings = [wording.chance]
            return
        }
        findings = try breaks()
        findings += standingFaults(isBroken: !findings.isEmpty)
        let refusal = wording.refusal(of: today.visits.manners)
        // A bot that only votes gives no values, and is broken all the same.
        if findings.isEmpty, refusal?.isError != true {
            findings = try today.works ? faultsOfAWorkingProgram() : [failureInEveryMarkup()]
        }
        if let refusal { findings.append(refusal) }
        let passes = !findings.contains { $0.isError || $0.id == .runIdle }
        if !passes, let kind = kindInOlderMarkup { findings[0].add("note", wording.olderMarkup(of: kind)) }
        if passes { findings += [wording.deadLines, wording.unjudgedPages(of: today)].compactMap(\.self) }
        if let reason = today.stopReason, !today.isEmpty { findings.append(wording.stopped(because: reason)) }
    }

    /// True if it runs well on the real pages and keeps none of their rows in any markup, as a filter may.
    var keepsNoRealRow: Bool {
        !today.visits.realPages.isEmpty && runner.observations.allSatisfy(\.isEmpty) && today.crash == nil
            && today.stopReason == nil
    }

    /// The runs on today's content in earlier markups, newest first.
    var earlierRuns: [Observation] {
        runner.observations.filter { run in
            run.scene.isWritten(withContentOf: today.scene) && run.scene != today.scene.written
        }.sorted { $0.scene.markup.changeCount > $1.scene.markup.changeCount }
    }

    /// Some programs look for nothing but jobs, or Ask HN.
    private mutating func preferAwkwardContentIfOnlyThatYields() throws {
        guard today.isEmpty, today.crash == nil, today.stopReason == nil, runner.realPages.isEmpty else { return }
        let awkward = try runner.observe(
            runner.today(in: today.scene.markup, with: Set(Oddity.allCases).filter { !$0.isRare }))
        if awkward.works { today = awkward }
    }

    private mutating func ruleOutChance() throws {
        func symptoms(of run: Observation) -> Symptoms {
            var symptoms = baseline.symptoms(of: run)
            // Only in plain text can a value be taken for another row's by chance.
            if !run.values.hasStructure { symptoms.faults = run.values.faults }
            return symptoms
        }
        if !runner.keepsItsOrder(as: today) { today.values.forget { $0.kind == .wrongOrder } }
        today = try runner.confirming(today, against: symptoms)
        guard let mixedLines = runner.mixedLines(in: today, like: today, against: symptoms) else { return }
        let real = mixedLines.removed(from: symptoms(of: today), of: today).faults
        today.values.forget { !$0.isAmong(real) }
        baseline.mixedLines = mixedLines
    }

    private mutating func breaks() throws -> [Finding] {
        let written =
            today.scene.servesRealPages && !today.visits.routes.isEmpty ? try runner.observe(today.scene.written) : nil
        var known = Baseline(written ?? today, mixedLines: baseline.mixedLines)
        if baseline.symptoms(of: today).isEmpty {
            guard today.works, today.values.faults.isEmpty else { return [] }
            if let earlier = try Baseline(forOtherOutputOf: written ?? today, among: earlierRuns, by: runner) {
                baseline = earlier
            } else if let written, let own = try Baseline(forOtherOutputOf: today, among: [written], by: runner) {
                baseline = own
                known = own
            } else {
                return []
            }
        }
        var breaks = ProgramBreaks(of: today, since: baseline, by: runner)
        var search = HistorySearch(upTo: today.scene.written, suspecting: source.blamedChanges)
        try search.run(&breaks, since: baseline.run.scene.markup)
        var findings = breaks.all.map(wording.finding(for:))
        if !breaks.isComplete, !findings.isEmpty {
            findings[findings.count - 1].add(
                "next", "later changes may have broken it too, so run it again once this is mended")
        }
        // What the real pages do to it beyond the known changes is news.
        let beyond = written == nil ? Symptoms() : known.symptoms(of: today)
        return findings
            + (beyond.isEmpty ? [] : [wording.finding(for: Break(changes: [], symptoms: beyond, observation: today))])
    }

    /// A kind of page that the program reads, and that no real page has shown in the new markup.
    private var kindInOlderMarkup: Page.Kind? {
        guard let newMarkup = runner.setup.newMarkup, !today.visits.routes.isEmpty else { return nil }
        return today.visits.pages.first { $0.route != nil && !newMarkup.knows($0) }?.kind
    }

    /// Those that no change brought, one for each field.
    private func standingFaults(isBroken: Bool) -> [Finding] {
        var seen: Set<[String?]> = []
        let faults = today.values.faults.filter { fault in
            let isOfBreak = isBroken && !fault.isAmong(baseline.run.values.faults)
            let isOfCrash = today.crash != nil && fault.kind == .droppedRows
            return !isOfBreak && !isOfCrash
                && seen.insert([fault.owner?.plural, fault.allowableAs ?? fault.subject]).inserted
        }
        return faults.map { wording.finding(for: $0) }
    }

    private func faultsOfAWorkingProgram() throws -> [Finding] {
        let gaps = Evidence(of: today, wording: wording).gaps
        let content = try ContentTrial(after: today, by: runner, wording: wording)
        var remarks = today.values.remarks
        remarks += content.remarks.filter { !$0.isAmong(remarks) }
        let mayPass = gaps.isEmpty && !content.findings.contains(where: \.isError)
        let errorPage = try mayPass ? faultsOnAnErrorPage() : ScraperResult([])
        let others =
            errorPage.faults.map { wording.finding(for: $0) } + (remarks + errorPage.remarks).map(wording.remark(for:))
        return content.findings + gaps + others
    }

    /// It costs a start, and is no error for a program that is not strict.
    private func faultsOnAnErrorPage() throws -> ScraperResult {
        let strictness = runner.scraper.strictness
        guard strictness.isStrict, !today.visits.routes.isEmpty else { return ScraperResult([]) }
        let run = try runner.observe(Scene(markup: today.scene.markup, isThrottled: true))
        let said = String(decoding: run.ending.output + run.ending.errorOutput, as: UTF8.self)
        let usual = String(decoding: today.ending.errorOutput, as: UTF8.self).lowercased()
        let signs = (ErrorPageTrial.errorWords + ["429"]).filter { !usual.contains(literal: $0) }
        let hasFailedPage = run.ending.server?.failures.count ?? 0 > today.ending.server?.failures.count ?? 0
        let tells = hasFailedPage || !run.values.errors.isEmpty || said.lowercased().contains(anyOf: signs)
        // One that waits and tries again has given no answer.
        guard run.crash == nil, run.stopReason == nil, !tells else { return ScraperResult([]) }
        let answer = said.trimmed.isEmpty ? "nothing" : Secrets.masking(quote: said.trimmed).clipped(to: 100)
        return strictness.settling(ScraperResult([ErrorPageTrial.fault(on: .throttled, answer: answer)]))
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

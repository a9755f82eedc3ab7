import Findings
import HNCBytes
import HNCContracts
import HNCProcesses
import HNCScan
import HNCSupport
import HNMarkup
import HNParser

/// Runs a program as it is, against a site that stands in for Hacker News, and judges it.
package struct RunCheck: Sendable {
    /// A verdict, with what was done to reach it.
    private struct Outcome {
        var judge: Judge
        var findings: [Finding]
        var notes: [Finding] = []
        var remark = ""
    }

    /// What stands for today.
    package var markup = Markup.current
    package var realPages: [SourcePage] = []
    /// The user's fixtures. With no real pages, the invented ones have the markup of these.
    package var acceptedPages: [SourcePage] = []
    /// If true, a program that asks for none of the real pages is judged on the invented ones.
    var mayIgnoreRealPages = false
    /// Whether to write the repairs that help.
    package var fixes = false
    package var log = Log.silent
    private let scraper: RunScraper

    package init(of scraper: RunScraper) { self.scraper = scraper }

    /// The routes that the program asks for and that the real site has too, in that order.
    package func routes() throws -> [Route] {
        if let script = try scraper.pageScript() {
            let routes = ScriptPage.all(for: script, real: []).filter { page in
                page.kind != nil && !page.route.contains("?")
            }
            return routes.prefix(1).map { Route(typed: "/" + $0.route).canonical }
        }
        return try withRunner { runner, _ in
            let visits = try? runner.observe(runner.today(in: markup)).visits
            return visits?.routes.filter { $0.kind != nil && InventedItems.isOnHN($0) }.map(\.canonical) ?? []
        }
    }

    /// - Throws: If there is no enclosure, or a repair cannot be written.
    package func report() throws -> Report {
        let script = try scraper.pageScript()
        return try withRunner { runner, now in
            do {
                if let script { return try report(on: script, by: runner, now: now) }
                return try report(by: runner, now: now)
            } catch let failure as Subprocess.Failure {
                let wording = RunWording(scraper: scraper, source: SourceLines(of: scraper, now: now))
                return Report(
                    [Check(name, [wording.idle("\(failure)")], isInconclusive: true)],
                    summary: "Could not run \(scraper.label).")
            }
        }
    }

    private var name: String { "run \(scraper.label)" }

    func withRunner<Output>(_ work: (Runner, _ now: ObservedPages) throws -> Output) throws -> Output {
        let now = ObservedPages(since: markup)
        let pages = realPages.isEmpty ? acceptedPages : realPages
        for page in pages { try now.add(page) }
        let newMarkup = try NewMarkup(of: pages, since: markup, update: now.update)
        if scraper.enclosure == .proxy { try warnOfProxy() }
        do {
            return try Enclosure.with(scraper.enclosure, in: scraper.folder, hosts: InventedSite.hosts) { enclosure in
                var setup = Runner.Setup(
                    scraper, in: enclosure, realPages: realPages, newMarkup: newMarkup, progress: log.status)
                setup.unjudged = pages.first?.parsed?.unjudged ?? Unjudged()
                let unread = Set(realPages.flatMap(\.doubts.fields))
                setup.unjudged.fields.formUnion(Field.all.filter { unread.contains($0.name) && !$0.has(.identifying) })
                if realPages.contains(where: \.doubts.mayLackRows) { setup.unjudged.partialLists = [.story, .comment] }
                setup.isFixing = fixes
                return try work(Runner(setup), now)
            }
        } catch let refusal as NoEnclosure {
            let option = scraper.name == nil ? "add --proxy" : "give the scraper \"enclosed\": false"
            throw refusal.offering("\(option), which holds back only a program that goes along with a proxy")
        }
    }

    /// Before any harm is done.
    private func warnOfProxy() throws {
        let folder = Paths.absolute(scraper.folder)
        for script in scraper.scripts where try Files.read(script).contains(literal: folder + "/") {
            throw InputError(
                file: script,
                "it names its own folder by an absolute path, so with a proxy it could write to the real one")
        }
        log.progress("warning: \(scraper.label) \(RunWording.proxyRisk)")
    }

    private func report(on script: PageScript, by runner: Runner, now: ObservedPages) throws -> Report {
        let today = runner.today(in: markup)
        let scanned = ScannedSelectors(in: script, now: now)
        let verdict = try ScriptJudge.verdict(
            on: script, scanned: scanned, named: name, setup: runner.setup, today: today)
        guard fixes, verdict.report.verdict == .failed else { return verdict.report }
        return try ScriptRepair(
            script: script, scanned: scanned, name: name, setup: runner.setup, today: today, now: now
        ).report(
            after: verdict)
    }

    private func report(by first: Runner, now: ObservedPages) throws -> Report {
        let source = SourceLines(of: scraper, now: now)
        var runner = first
        var judge = try Judge(by: first, in: markup, source: source)
        if let patient = try runner.withPatience() {
            runner = patient
            judge = try Judge(by: runner, in: markup, source: source)
        }
        let wording = RunWording(scraper: scraper, source: source)
        var notes = scraper.enclosure == .proxy ? [wording.proxyWarning] : []
        if let reason = reasonToIgnoreRealPages(judge) {
            notes.append(
                Finding(.runInvented, .note, "\(scraper.label) \(reason), so it was judged on invented ones")
            )
            runner = runner.withoutRealPages
            judge = try Judge(by: runner, in: markup, source: source)
        }
        let served = judge.today.visits.realPages
        let site = served.isEmpty ? "an invented site" : "\(listed(served)) and an invented site"
        var outcome = Outcome(judge: judge, findings: judge.findings)
        if fixes, judge.findings.contains(where: \.isError) { try mend(&outcome, by: runner, source: source, now: now) }

        if !outcome.findings.contains(where: { $0.isError || $0.id == .runIdle }) {
            outcome.findings += [wording.unread(on: realPages.filter { served.contains($0.file) })].compactMap(\.self)
        }

        let summary = "Started \(scraper.label) \(counted(runner.startCount, "time")), against \(site)."
        let isIdle = outcome.findings.contains { $0.id == .runIdle }
        if !isIdle, !outcome.findings.contains(where: \.isError) {
            outcome.remark += RunWording.evidence(of: outcome.judge)
        }
        notes += wording.warnings(of: outcome.judge.today.visits.manners)
        var check = Check(name, outcome.findings + notes + outcome.notes, isInconclusive: isIdle)
        check.hasRunCode = true
        check.comparisons = outcome.judge.today.values.comparisons(by: name)
        return Report([check], summary: summary + RunWording.reach(of: runner.observations) + outcome.remark)
    }

    private func reasonToIgnoreRealPages(_ judge: Judge) -> String? {
        if judge.keepsNoRealRow { return "keeps no row of these pages in any markup" }
        let asksForOthers = judge.today.visits.realPages.isEmpty && !judge.today.visits.pages.isEmpty
        return mayIgnoreRealPages && !realPages.isEmpty && asksForOthers ? "asks for none of these pages" : nil
    }

    /// Writes the repairs that help, and judges the program afresh.
    private func mend(_ outcome: inout Outcome, by runner: Runner, source: SourceLines, now: ObservedPages) throws {
        guard let scan = source.scan else {
            outcome.remark = RunWording.noRepair
            return
        }
        let repair = try ProgramRepair(after: outcome.judge, by: runner, scan: scan, source: source)
        guard !repair.repairs.isEmpty else {
            outcome.remark = repair.remark
            return
        }
        try scan.write(repair.repairs)
        // The runner remembers its starts, so this only points the findings at the mended source.
        let again = try Judge(by: repair.runner, in: markup, source: SourceLines(of: scraper, now: now))
        outcome = Outcome(judge: again, findings: again.findings, notes: repair.repairs.map(\.fixed))
        outcome.remark = RunWording.wrote(repair.repairs.count)
    }
}

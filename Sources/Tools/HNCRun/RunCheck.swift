import Findings
import HNCEnclosure
import HNCProcesses
import HNCScan
import HNCSites
import HNCText
import HNMarkup
import HNParser

/// Runs a program as it is, against a site that stands in for Hacker News, and judges it.
package struct RunCheck: Sendable {
    /// What stands for today.
    package var markup = Markup.current
    package var realPages: [RealPage] = []
    /// If true, a program that asks for none of the real pages is judged on the invented ones.
    package var mayIgnoreRealPages = false
    /// Whether to write the repairs that help.
    package var fixes = false
    package var progress: @Sendable (String) -> Void = { _ in }
    private let scraper: RunScraper

    package init(of scraper: RunScraper) { self.scraper = scraper }

    /// The routes that the program asks for and that the real site has too, in that order.
    package func routes() throws -> [Route] {
        try withRunner { runner in
            (try? runner.observe(Scene(markup: markup)))?.visits.routes.filter(InventedItems.isOnHN).map(\.canonical)
                ?? []
        }
    }

    /// - Throws: If there is no enclosure, or a repair cannot be written.
    package func report() throws -> Report {
        try withRunner { runner in
            do {
                return try report(by: runner)
            } catch let failure as Subprocess.Failure {
                let wording = RunWording(scraper: scraper, source: try source())
                return Report(
                    [Check(name, [wording.idle("\(failure)")], isInconclusive: true)],
                    summary: "Could not run \(scraper.label).")
            }
        }
    }

    private var name: String { "run \(scraper.label)" }

    private func source() throws -> SourceLines { try SourceLines(of: scraper, in: markup, realPages: realPages) }

    private func withRunner<Output>(_ work: (Runner) throws -> Output) throws -> Output {
        do {
            return try Enclosure.with(scraper.enclosure, in: scraper.folder, hosts: InventedSite.hosts) { enclosure in
                try work(Runner(scraper, in: enclosure, realPages: realPages, progress: progress))
            }
        } catch let refusal as NoEnclosure {
            let option = scraper.name == nil ? "add --proxy" : "give the scraper \"proxy\": true"
            throw InputError("\(refusal)\nOr \(option), which holds back only a program that goes along with a proxy.")
        }
    }

    private func report(by first: Runner) throws -> Report {
        var (runner, source) = (first, try source())
        var notes: [Finding] =
            scraper.enclosure == .proxy ? [RunWording(scraper: scraper, source: source).proxyWarning] : []
        var judge = try Judge(by: runner, in: markup, source: source)
        if mayIgnoreRealPages, !realPages.isEmpty, judge.today.visits.realPages.isEmpty,
            !judge.today.visits.pages.isEmpty
        {
            notes.append(
                Finding(
                    .run.member("invented"), .note,
                    "\(scraper.label) asks for none of these pages, so it was judged on invented ones"))
            runner = runner.withoutRealPages
            judge = try Judge(by: runner, in: markup, source: source)
        }
        var summary = "Started \(scraper.label) \(counted(runner.observations.count, "time"))"
        let served = judge.today.visits.realPages
        summary += served.isEmpty ? ", against an invented site." : ", against \(listed(served)) and an invented site."
        var findings = judge.findings
        if fixes, findings.contains(where: \.isError) {
            let mended = try mend(after: judge, by: runner, source: source)
            summary +=
                mended.notes.isEmpty
                ? " No repair helps, so none was written." : " Wrote \(counted(mended.notes.count, "repair"))."
            (judge, findings) = (mended.judge, mended.findings)
            notes += mended.notes
        }
        var check = Check(
            name, findings + notes, isInconclusive: findings.contains { finding in finding.id == .runIdle })
        check.comparisons = judge.today.yield.comparisons(by: name)
        return Report([check], summary: summary)
    }

    /// Writes the repairs that help, and judges the program afresh.
    private func mend(after judge: Judge, by runner: Runner, source: SourceLines) throws -> (
        judge: Judge, findings: [Finding], notes: [Finding]
    ) {
        func withoutAdviceToFix(_ findings: [Finding]) -> [Finding] {
            findings.map { finding in
                var rest = finding
                rest.details.removeAll { detail in detail.label == "try" }
                return rest
            }
        }
        guard let scan = source.scan, case let search = try RepairSearch(in: scan, for: judge.today, by: runner),
            !search.helpful.isEmpty
        else { return (judge, withoutAdviceToFix(judge.findings), []) }
        for patch in search.patches { try patch.apply() }
        let mendedSource = try self.source()
        let again = try Judge(by: runner.replacing([:]), in: markup, source: mendedSource)
        var findings = again.findings
        // The mended program may work in no earlier markup, and so have forgotten what it once gave.
        let left = again.today.symptoms(since: judge.best)
        if !left.isEmpty, !findings.contains(where: \.isError) {
            let rest = Break(changes: [], symptoms: left, observation: again.today)
            findings = [RunWording(scraper: scraper, source: mendedSource).finding(for: rest)]
        }
        return (again, withoutAdviceToFix(findings), search.helpful.map(\.fixed))
    }
}

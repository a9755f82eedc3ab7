import Findings
import HNCScan
import HNCSupport

/// Mends an extension or a userscript that has been judged broken, as `ProgramRepair` does a program.
struct ScriptRepair {
    let script: PageScript
    let scanned: ScannedSelectors
    let name: String
    let setup: Runner.Setup
    let today: Scene
    let now: ObservedPages

    /// Writes the repairs that help. Returns the report on the script as it then is.
    func report(after verdict: ScriptJudge.Verdict) throws -> Report {
        func unchanged(_ remark: String) -> Report {
            var report = verdict.report
            report.summary += remark
            return report
        }
        guard let scan = try? SourceScan(now: now, isDeclared: true).run(on: script.sourcePaths) else {
            return unchanged(RunWording.noRepair)
        }
        let isBuilt = scan.deadLiterals.contains { $0.hasRepair && $0.origin != .source }
        let project = isBuilt ? SourceLines(of: setup.scraper, now: now).scan : nil
        let built = BuiltScripts(of: script, project: project)
        let lasting = scan.deadLiterals.filter { $0.origin != .generated || !built.originals(of: $0).isEmpty }
        guard lasting.contains(where: \.hasRepair) || !isBuilt else {
            return unchanged(
                " It is built, and its source was not found; mend that with \(OwnCommand.line("scan --fix")).")
        }
        let pages = verdict.traces.map(\.page)
        let search = try RepairSearch(among: lasting, for: ScriptTrial(verdict.traces)) { repairs in
            try trial(of: script.replacing(scan.files(with: repairs)), on: pages)
        }
        guard !search.helpful.isEmpty else { return unchanged(search.remark) }
        let mended = try script.replacing(scan.files(with: search.helpful))
        let again = try ScriptJudge.verdict(
            on: mended, scanned: scanned.without(search.helpful), named: name, setup: setup, today: today)
        let isWhole = verdict.breaks.allSatisfy { found in
            let now = ScriptTrial(again.traces.filter { $0.page == found.page })
            return now.hasRegained(
                from: ScriptTrial([(found.page, found.effect.before)]),
                lostIn: ScriptTrial([(found.page, found.effect.after)]))
        }
        guard isWhole || again.report.verdict == .failed else { return unchanged(RunWording.hiddenFault) }
        var report = again.report
        // A bundler may copy one line of the source to several places.
        var seen: Set<String> = []
        let originals = search.helpful.flatMap(built.originals(of:)).filter { seen.insert($0.place).inserted }
        try project?.write(originals)
        try scan.write(search.helpful)
        report.summary += RunWording.wrote(search.helpful.count)
        report.checks[0].findings += (originals + search.helpful).map(\.fixed)
        return report
    }

    private func trial(of script: PageScript, on pages: [ScriptPage]) throws -> ScriptTrial {
        do {
            return try PageLoader.with(script, setup: setup) { loader in
                ScriptTrial(try pages.map { ($0, try loader.trace(of: $0, in: today, isCareful: true)) })
            }
        } catch let error where error is PageLoader.Stuck || error is BrowserError {
            return ScriptTrial([])
        }
    }
}

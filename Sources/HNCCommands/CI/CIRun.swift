import Budgets
import Checks
import Findings
import HNCContracts
import HNCRun
import HNCSupport

/// Runs all that a config declares.
struct CIRun {
    enum Part: String, CaseIterable {
        case scan, check, boundaries, budgets

        var setUp: String {
            switch self {
            case .scan: "name your scraper's source in \"scan\": { \"paths\": […] }"
            case .check: "run \(OwnCommand.line("init")), and \(OwnCommand.line("infer --write", program: ["COMMAND"]))"
            case .boundaries: "for Swift code, run \(OwnCommand.line("boundaries init"))"
            case .budgets: "state limits in \"budgets\""
            }
        }
    }

    let config: Config
    let configPath: String?
    /// This program, to be started afresh.
    let executable: String
    let log: Log
    /// The config of the checkout that a change starts from.
    var base: Config?
    var savedRun: String?
    var coverageReports: [String] = []

    /// A part that cannot run is inconclusive, and keeps no other from running. The lack of an enclosure is the
    /// user's to mend, as a wrong config is.
    func report() throws -> Report {
        var reports: [Part: Report] = [:]
        for part in Part.allCases where isDeclared(part) {
            do {
                reports[part] = try run(part)
            } catch let error where !(error is CancellationError || error is NoEnclosure) {
                let check = Check.inconclusive(
                    part.rawValue, rule: .ci.member("unable"), file: nil, "\(part) could not run: \(error)")
                reports[part] = Report([check], summary: "It could not run.")
            }
        }
        if savedRun != nil, !declaresSpeed {
            throw InputError("--compare has nothing to compare: no budget is declared")
        }
        guard !reports.isEmpty else {
            throw InputError(
                "none of your code is checked, since nothing is declared; run `\(OwnCommand.line("init"))`")
        }
        return CIReport(parts: reports, checksUsersCode: checksUsersCode).whole
    }

    /// Fixtures alone, and the starter's scraper, test only hncontract.
    private var checksUsersCode: Bool {
        config.scanPaths != nil || config.hasBoundaries || config.budgets.coverage != nil
            || config.scraperNames.contains { $0 != config.exampleScraperName }
    }

    private var hasWorkloads: Bool { !config.budgets.declared.isEmpty || !config.budgets.scrapers.isEmpty }

    private var declaresSpeed: Bool { hasWorkloads || config.budgets.slowdown != nil }

    private func isDeclared(_ part: Part) -> Bool {
        switch part {
        case .scan: config.scanPaths != nil
        case .check:
            !config.scraperNames.isEmpty || config.namesFixtures || Files.exists(config.store.profilePath)
                || hasRecordings
        case .boundaries: config.hasBoundaries
        case .budgets: declaresSpeed || config.budgets.coverage != nil || !coverageReports.isEmpty
        }
    }

    /// A folder named `Fixtures` may be the project's own.
    private var hasRecordings: Bool {
        config.store.allFiles.contains { $0.hasSuffix(".meta.json") && Files.exists($0) }
    }

    private func run(_ part: Part) throws -> Report {
        switch part {
        case .scan:
            return try Checker(config).reportOnSource()
        case .check:
            var report = try Checker(config, log: log).reportOnProject(scansSource: false)
            report.notices += base.map { config.store.snapshotChanges(since: $0.store) } ?? []
            return config.disowningExample(in: report)
        case .boundaries:
            return try Boundaries(configFile: configPath).check().ofUsersCode
        case .budgets:
            return Report(joining: try [speed(), coverage()].compactMap(\.self))
        }
    }

    private func speed() throws -> Report? {
        guard declaresSpeed else { return nil }
        guard hasWorkloads else {
            throw InputError("\"slowdown\" applies to scrapers with a \"command\", and there is none")
        }
        return try Workloads(config, only: [], executable: executable, log: log).declaredReport(
            base: base?.scrapers, savedRun: savedRun)
    }

    private func coverage() throws -> Report? {
        guard coverageReports.isEmpty else {
            return try CoverageBudget.report(config.coverage, reports: coverageReports, root: config.folder)
        }
        guard config.budgets.coverage != nil else { return nil }
        let message = "the coverage budgets could not be judged; give a report with --coverage FILE"
        let check = Check.inconclusive("coverage", rule: .budget.member("uncompared"), file: nil, message)
        return Report([check.ofUsersCode], summary: "")
    }
}

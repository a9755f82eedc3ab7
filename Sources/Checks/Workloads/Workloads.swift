import Budgets
import Findings
import Foundation
import HNCContracts
import HNCProcesses
import HNCSupport
import HNMarkup
import HNModel
import HNParser
import HTMLDocument

/// What `hncontract budgets` measures.
package struct Workloads {
    /// For one start of this program.
    private static let timeout = 60.0

    let plan: BudgetPlan
    let kinds: Set<BudgetPlan.Kind>
    /// This program, to be started afresh.
    let executable: String
    /// The project's pages, whose markup a scraper may rest on.
    let fixtures: () -> [SourcePage]
    let log: Log

    package init(_ config: Config, only kinds: Set<BudgetPlan.Kind>, executable: String, log: Log) {
        plan = config.budgets
        fixtures = { config.store.currentPages }
        self.kinds = kinds.isEmpty ? Set(BudgetPlan.Kind.allCases) : kinds
        self.executable = executable
        self.log = log
    }

    package func report(on given: Bench = Bench()) throws -> Report {
        let bench = plan.isOfNamedScrapers ? given.judgingDebugBuilds : given
        let pages = try FolderWalk.pages(at: plan.pages).map { path in { try page(at: path) } }
        let ours = plan.isOfNamedScrapers ? [] : [parsing, trees, memory, startUp] + pages
        var report = try bench.run(groups: ours + scraperGroups(on: bench))
        guard report.checks.isEmpty else { return report }
        guard !report.measurements.isEmpty, plan.slowdown != nil || plan.isOfNamedScrapers else {
            throw InputError("nothing to check: no budget of the chosen kinds has a limit")
        }
        // A run that is only saved for a later comparison has no limit to meet yet.
        let lack =
            plan.slowdown == nil ? "no figure has a limit in \"budgets\"" : "there is no saved run to compare with"
        report.checks = [.inconclusive("budgets", rule: .budget.member("uncompared"), file: nil, lack)]
        return report
    }

    /// Run in a fresh process: the bytes by which reading and parsing a page raise peak memory.
    package static func peakMemory(ofParsing path: String) throws -> Int {
        _ = try PageParser.parse("<html op=\"news\"></html>")
        let idle = Platform.peakMemory
        let tree = CommentTree(try PageParser.parse(Files.read(path, of: "page")).comments)
        guard let idle, let peak = withExtendedLifetime(tree, { Platform.peakMemory }) else {
            throw InputError("this system does not tell peak memory")
        }
        return peak - idle
    }

    static func thread(_ comments: Int, seed: Int = 1) -> [UInt8] {
        Array(PageWriter(ContentGenerator.thread(comments: comments, seed: seed)).html.utf8)
    }

    private static var list: [UInt8] { Array(SampleSite.samples[0].html.utf8) }

    static func parse(_ bytes: [UInt8]) -> Workload { Workload { try PageParser.parse(bytes) } }

    static func reference(_ bytes: [UInt8]) -> Workload { Workload { LibXML2.buildReferenceTree(bytes) } }

    /// The chosen kinds of budget for one workload.
    func budgets(
        _ name: String, _ limits: BudgetPlan.Limits?, _ workload: Workload, reference: Workload? = nil,
        tenSmall: (() -> Workload)? = nil
    ) -> [Budget] {
        var budgets: [Budget] = []
        if kinds.contains(.ratio), let reference {
            budgets.append(.ratio("\(name) ratio", of: workload, to: reference, atMost: limits?.ratio))
        }
        if kinds.contains(.growth), let tenSmall, let limit = limits?.growth {
            budgets.append(.growth("\(name) growth", fromTenSmall: tenSmall(), to: workload, atMost: limit))
        }
        if kinds.contains(.ceiling),
            limits?.ceiling != nil || (reference == nil && tenSmall == nil)
        {
            budgets.append(.ceiling("\(name) time", of: workload, atMost: limits?.ceiling))
        }
        return budgets
    }

    func parsing() -> [Budget] {
        log.status("measuring parsing")
        let inputs: [(BudgetPlan.Name, [UInt8])] = [
            (.parseList, Self.list), (.parseThread500, Self.thread(500)), (.parseThread5000, Self.thread(5000)),
        ]
        return inputs.flatMap { name, bytes in
            budgets(name.rawValue, plan.limits[name], Self.parse(bytes), reference: Self.reference(bytes)) {
                let small = (1...10).map { Self.thread(500, seed: $0) }
                return Workload { try small.map { try PageParser.parse($0) } }
            }
        }
    }

    func memory() throws -> [Budget] {
        guard kinds.contains(.memory) else { return [] }
        log.status("measuring peak memory")
        // About 1 MB and 10 MB.
        let small = Self.thread(800)
        let large = Self.thread(8000)
        func peak(_ page: [UInt8]) -> Workload {
            Workload(cost: {
                guard Platform.peakMemory != nil else { throw Unmeasurable("this system does not tell peak memory") }
                let output = try Scratch.withFolder { scratch in
                    try Files.write(page, to: scratch + "/page.html")
                    let probe = Subprocess(
                        [executable, "budgets", "--peak-memory", scratch + "/page.html"], timeout: Self.timeout)
                    return try measured("the memory probe") { try probe.run() }
                }
                guard let bytes = try JSON(parsing: output).number else {
                    throw InputError("the memory probe printed no number")
                }
                return bytes / 1_000_000
            })
        }
        let limits = plan.limits[.memory]
        return [
            .ratio(
                "memory ratio", of: peak(large), to: Workload(cost: { Double(large.count) / 1_000_000 }),
                atMost: limits?.ratio),
            .ratio("memory growth", of: peak(large), to: peak(small), atMost: limits?.growth),
        ] + (limits?.ceiling.map { [.ceiling("memory peak", of: peak(large), atMost: $0, unit: "MB")] } ?? [])
    }

    func startUp() -> [Budget] {
        budgets(
            "start-up", plan.limits[.startUp],
            .elapsed {
                _ = try measured("start-up") { try Subprocess([executable, "--version"], timeout: Self.timeout).run() }
            })
    }

    func page(at path: String) throws -> [Budget] {
        let bytes = try Files.read(path, of: "page")
        do {
            if let error = try PageParser.parse(bytes).error { throw InputError(file: path, error.explanation) }
        } catch let error as ParseError {
            throw InputError(file: path, error)
        }
        let name = "page \(Paths.stem(of: path))"
        let floor = Budget.ratio(
            "\(name) floor", of: Workload { LibXML2.tokenize(bytes) }, to: Self.reference(bytes), atMost: nil)
        let overhead = Budget.ratio(
            "\(name) to floor", of: Self.parse(bytes), to: Workload { LibXML2.tokenize(bytes) }, atMost: nil)
        return budgets(name, plan.limits[.pages], Self.parse(bytes), reference: Self.reference(bytes))
            + (kinds.contains(.ratio) ? [floor, overhead] : [])
            + (kinds.contains(.ceiling) && plan.limits[.pages]?.ceiling == nil
                ? [.ceiling("\(name) time", of: Self.parse(bytes), atMost: nil)] : [])
    }

    private func measured<Output>(_ name: String, _ work: () throws -> Output) throws -> Output {
        do {
            return try work()
        } catch let error where !(error is CancellationError) {
            throw InputError("\(name) \(error), so it cannot be measured")
        }
    }
}

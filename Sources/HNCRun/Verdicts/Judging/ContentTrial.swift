import Findings
import HNCContracts
import HNMarkup
import HNParser

/// Tries a program that works on plain rows with the awkward ones, and finds out which of them it fails on.
struct ContentTrial {
    /// No story with one point has been seen on these lists, in 5,253 front pages.
    private static let popularLists = ["news", "best", "front"]

    private(set) var findings: [Finding] = []
    /// The faults on awkward rows that are no errors.
    private(set) var remarks: [Fault] = []
    /// Nil for a program that does not mix its lines.
    private var mixedLines: MixedLines?
    private let today: Observation
    private let runner: Runner
    private let wording: RunWording

    init(after today: Observation, by runner: Runner, wording: RunWording) throws {
        self.today = today
        self.runner = runner
        self.wording = wording
        guard today.scene.oddities.isEmpty else { return }
        guard runner.realPages.isEmpty else {
            findings = try misplacedValuesOnInventedPages()
            return
        }
        // Hardly any real title misleads, so only a strict program meets one.
        let oddities = Oddity.allCases.filter { $0 != .misleadingTitle || runner.scraper.strictness.isStrict }
        var all = try runner.observe(scene(with: oddities))
        let isSure = all.values.hasStructure && symptoms(of: all).faults.contains { $0.kind != .wrongOrder }
        if !isSure { all = try runner.confirming(all, against: symptoms) }
        mixedLines = runner.mixedLines(in: all, like: today, against: symptoms)
        remarks = all.values.remarks
        guard !symptoms(of: all).isEmpty else {
            if runner.picksByChance(today) { findings = [wording.chanceOfAwkwardRows] }
            return
        }
        let hasComments = all.visits.pages.contains { $0.kind == .item || $0.kind == .comments }
        let hasLists = all.visits.pages.contains { $0.kind == .stories || $0.route == nil }
        let met = oddities.filter { $0.isOfThreads ? hasComments : hasLists || $0.isRare }
        try search(among: met.filter { excuse(for: $0) == nil } + met.filter { excuse(for: $0) != nil }, after: all)
    }

    private func scene(with oddities: some Sequence<Oddity>) -> Scene {
        runner.today(in: today.scene.markup, with: Set(oddities))
    }

    /// Bisects for the first oddity that the program fails on, and goes on with the later ones while there are starts.
    /// - Parameter failed: A run with all of them.
    private mutating func search(among oddities: [Oddity], after failed: Observation) throws {
        var failed = failed
        var suspects = oddities.indices
        while suspects.count > 1 {
            let middle = suspects.lowerBound + suspects.count / 2
            let run = try runner.observe(scene(with: oddities[..<middle]))
            if symptoms(of: run).isEmpty {
                suspects = middle..<suspects.upperBound
            } else {
                suspects = suspects.lowerBound..<middle
                failed = run
            }
        }
        findings.append(finding(on: suspects.first.map { oddities[$0] }, in: failed))
        let rest = Array(oddities.dropFirst(suspects.upperBound))
        let startsNeeded = 1 + Int.bitWidth - max(rest.count - 1, 0).leadingZeroBitCount
        guard !rest.isEmpty, startsNeeded <= runner.startsLeft else { return }
        let run = try runner.observe(scene(with: rest))
        if !symptoms(of: run).isEmpty { try search(among: rest, after: run) }
    }

    private func finding(on oddity: Oddity?, in run: Observation) -> Finding {
        var finding = wording.finding(for: symptoms(of: run), of: run, on: oddity?.phrase ?? "awkward rows")
        guard let excuse = oddity.flatMap(excuse(for:)) else { return finding }
        finding.severity = .warning
        finding.add("note", excuse)
        return finding
    }

    /// Why a failure on it is only a warning.
    private func excuse(for oddity: Oddity) -> String? {
        guard !runner.scraper.strictness.isStrict else { return nil }
        if oddity == .onePoint, today.visits.readsOnly(Self.popularLists) {
            return "the lists that it reads hardly ever have such a story, but /newest has"
        }
        return oddity.isRare ? "that is rare, so it is an error only with \"strict\"" : nil
    }

    /// An odd row may be left out, but one that is given must be right.
    private func symptoms(of run: Observation) -> Symptoms {
        let items = runner.items(in: run.scene)
        var symptoms = run.symptoms(since: today) { items.isOdd(idOrName: $0.row) }
        if !runner.keepsItsOrder(as: today) { symptoms.faults.removeAll { $0.kind == .wrongOrder } }
        // A job that is drawn has no score.
        if symptoms.couldBeChance, runner.picksByChance(today) { symptoms.losses = [] }
        return mixedLines?.removed(from: symptoms, of: run) ?? symptoms
    }

    /// A real page's numbers repeat, so only our own show reliably that one stands in another row.
    private func misplacedValuesOnInventedPages() throws -> [Finding] {
        let invented = runner.withoutRealPages
        var run = try invented.observe(invented.today(in: today.scene.markup, with: [.job, .discuss, .deletedComment]))
        if run.values.misplacesValues, !run.values.hasStructure {
            run = try invented.confirming(run) { Symptoms(faults: $0.values.faults) }
        }
        guard run.values.misplacesValues else { return [] }
        let content = "our own page, which has a job among its stories"
        return [wording.finding(for: Symptoms(faults: run.values.faults), of: run, on: content)]
    }
}

extension Visits.Record {
    /// True if it has asked for such a list, and for no other. Their threads and users may come on top.
    fileprivate func readsOnly(_ paths: [String]) -> Bool {
        let lists = routes.filter { $0.kind == .stories }
        return !lists.isEmpty && lists.allSatisfy { paths.contains($0.path) }
    }
}

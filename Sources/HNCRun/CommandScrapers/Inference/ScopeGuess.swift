import HNCContracts
import HNCSupport
import HNParser

/// Works out which rows a program leaves out on purpose. The entry then approves that, so each guess is told.
struct ScopeGuess {
    /// A program that loses no more than this share of the rows is more likely to have a fault than a filter.
    private static let mostLostByFault = 0.1

    private(set) var scope = ScraperScope()
    private(set) var remarks: [String] = []

    /// A kind of row is skipped if every such row is missing. Other gaps on the main pages make it a subset.
    init(from runs: [SampleRun], by keys: KeyMap, mainRuns: [SampleRun]) {
        scope.skips = Self.skips(in: runs, by: keys)
        let gaps = mainRuns.flatMap { run in
            run.faults(by: keys, scope: scope)
                .filter { $0.kind == .droppedRows || $0.kind == .wrongOrder }
                .map { (run: run, fault: $0) }
        }
        let filtered = gaps.first { run, fault in
            Double(fault.rowCount) > Double(run.items.count) * Self.mostLostByFault
        }
        if let (run, fault) = filtered ?? gaps.first(where: { $0.fault.kind == .wrongOrder }) {
            scope.isSubset = true
            remarks.append(
                "Warning: on /\(run.route) it \(fault.message). The entry takes that for a filter or an order of its own, and "
                    + "approves any loss of rows short of all. If it is a fault, remove \"subset\".")
            return
        }
        if !scope.skips.isEmpty {
            remarks.append(
                "It prints none of these rows, so the entry skips them: \(listed(scope.skips.map(\.rawValue), first: .max))."
            )
        }
        if !gaps.isEmpty {
            remarks.append("It loses too few rows there to be taken for a filter. If it is one, add \"subset\": true.")
        }
    }

    private static func skips(in runs: [SampleRun], by keys: KeyMap) -> [ScraperScope.Skip] {
        var dropped: [Item] = []
        var kept: [Item] = []
        for run in runs where run.failure == nil {
            let missing = Set(
                run.faults(by: keys, scope: ScraperScope()).filter { $0.kind == .droppedRows }.flatMap(\.ids))
            guard run.items.contains(where: { !missing.contains($0.id ?? 0) }) else { continue }
            for item in run.items {
                if missing.contains(item.id ?? 0) { dropped.append(item) } else { kept.append(item) }
            }
        }
        var skips: [ScraperScope.Skip] = []
        for skip in ScraperScope.Skip.allCases
        where !kept.contains(where: skip.applies) && dropped.contains(where: skip.applies) {
            skips.append(skip)
            dropped.removeAll(where: skip.applies)
        }
        return skips
    }
}

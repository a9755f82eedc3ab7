import Findings

/// How one scraper, or our own parser, fares under one change, over all pages.
struct Trial: Sendable {
    /// From the best to the worst.
    enum Outcome: Comparable {
        case survives, failsLoudly, silentlyWrong

        var cell: Table.Cell {
            switch self {
            case .survives: Table.Cell("survives")
            case .failsLoudly: Table.Cell("fails loudly", tone: .doubtful)
            case .silentlyWrong: Table.Cell("silently wrong", tone: .bad)
            }
        }
    }

    /// The worst on any page. Nil if the change applies to no page that the scraper reads.
    private(set) var outcome: Outcome?
    /// What went wrong, and where.
    private(set) var message = ""
    private(set) var file: String?
    private(set) var brokenSelectors: Set<String> = []

    init() {}

    init(_ faults: [Fault], known: [Fault], file: String) { record(faults, known: known, file: file) }

    /// Takes in the trial on another page.
    mutating func add(_ other: Trial) {
        if let outcome = other.outcome { record(outcome, other.message, file: other.file) }
        brokenSelectors.formUnion(other.brokenSelectors)
    }

    mutating func record(_ outcome: Outcome, _ message: String = "", file: String? = nil) {
        if let worst = self.outcome, worst >= outcome { return }
        self.outcome = outcome
        self.message = message
        self.file = file
    }

    /// Blames the change only for faults that the unchanged page, whose faults are `known`, does not have.
    mutating func record(_ faults: [Fault], known: [Fault], file: String) {
        let fresh = faults.filter { $0.isLoud || !known.contains(where: $0.isCovered(by:)) }
        brokenSelectors.formUnion(fresh.compactMap(\.origin).map(\.name))
        // A missing precondition stops the scraper before it can misread anything.
        let isStopped = fresh.contains { $0.kind == .requires }
        if !isStopped, let silent = fresh.first(where: { !$0.isLoud }) {
            let example = silent.example.map { " (\($0))" }
            record(.silentlyWrong, silent.message + (example ?? ""), file: file)
        } else if let loud = fresh.first {
            record(.failsLoudly, loud.message, file: file)
        } else {
            record(.survives, file: file)
        }
    }
}

extension Fault {
    fileprivate func isCovered(by known: Fault) -> Bool {
        subject == known.subject && rowCount <= known.rowCount && Set(ids).isSubset(of: known.ids)
    }
}

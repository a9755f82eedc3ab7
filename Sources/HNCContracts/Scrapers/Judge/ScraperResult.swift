import Findings
import HNParser

/// What came of holding one scraper to one page.
package struct ScraperResult: Sendable {
    /// How often one field, or another key, was compared.
    struct Coverage: Sendable {
        let group: ItemGroup
        let name: String
        let rows: Int
        /// True if pages like this one have the field, so that comparing it on no row is no pass.
        var isDue = false
    }

    package var faults: [Fault] = []
    /// The faults that are no errors: those that are allowed, and the losses of a scraper that is not strict.
    package internal(set) var remarks: [Fault] = []
    var coverage: [Coverage] = []
    /// What a program printed, and that matches nothing of ours.
    package internal(set) var unmatchedKeys: Set<String> = []

    package static func + (left: Self, right: Self) -> Self {
        Self(
            faults: left.faults + right.faults, remarks: left.remarks + right.remarks,
            coverage: left.coverage + right.coverage, unmatchedKeys: left.unmatchedKeys.union(right.unmatchedKeys))
    }

    package var comparedFields: [Field] {
        coverage.filter { $0.rows > 0 }.compactMap { Field.named($0.name, of: $0.group.owner) }
    }

    /// The fields that should have been compared, and that our own reading has on no row.
    var uncompared: [Coverage] { coverage.filter { $0.isDue && $0.rows == 0 } }

    func comparisons(by scraper: String) -> [Comparison] {
        let each = coverage.map {
            Comparison("scraper \(scraper) \($0.group)", counts: [Comparison.Count($0.name, rows: $0.rows)])
        }
        return Comparison.totals(of: each)
    }
}

extension ScraperResult {
    package init(_ faults: [Fault]) { self.init(faults: faults) }
}

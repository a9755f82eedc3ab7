import Findings
import HNModel
import HNParser

/// What came of holding one scraper to one page.
package struct ScraperResult: Sendable {
    package var comparedFields: [String] { coverage.filter { one in one.rows > 0 }.map(\.name) }

    /// How often one field was compared.
    package struct Coverage: Sendable {
        /// The key of the list, such as `stories`.
        let list: String
        let name: String
        let rows: Int
        /// True if pages like this one have the field, so that comparing it on no row is no pass.
        let isDue: Bool

        package init(list: String, name: String, rows: Int, isDue: Bool = false) {
            (self.list, self.name, self.rows, self.isDue) = (list, name, rows, isDue)
        }
    }

    package var faults: [Fault] = []
    /// The faults that are no errors: those that are allowed, and the lapses of a scraper that is not strict.
    var remarks: [Fault] = []
    var coverage: [Coverage] = []
    /// What a program printed, and that matches nothing of ours.
    package internal(set) var unmatchedKeys: Set<String> = []

    package init(faults: [Fault] = [], coverage: [Coverage] = []) { (self.faults, self.coverage) = (faults, coverage) }

    package static func + (left: Self, right: Self) -> Self {
        Self(faults: left.faults + right.faults, coverage: left.coverage + right.coverage)
    }

    /// Moves to the `remarks` what is no error for this scraper.
    func settled(isStrict: Bool, allowing allowances: [Allowance]) -> ScraperResult {
        var settled = self
        settled.faults = faults.compactMap { fault in
            var rest: Fault? = fault
            for allowance in allowances {
                guard var parts = rest.map(allowance.split) else { break }
                parts.allowed?.allowance = allowance.reason
                settled.remarks += [parts.allowed].compactMap(\.self)
                rest = parts.rest
            }
            guard let lapse = rest, lapse.kind == .lapse, !isStrict else { return rest }
            settled.remarks.append(lapse)
            return nil
        }
        return settled
    }

    /// The fields that should have been compared, and that our own reading has on no row.
    var uncompared: [Coverage] {
        coverage.filter { field in field.isDue && field.rows == 0 }
    }

    func comparisons(by scraper: String) -> [Comparison] {
        Comparison.totals(
            of: coverage.map { field in
                Comparison("scraper \(scraper) \(field.list)", counts: [Comparison.Count(field.name, rows: field.rows)])
            })
    }
}

extension Field {
    /// True if a healthy page of this kind has the field on some of these rows.
    package func isDue(on items: [Item], of page: Page) -> Bool { !fill.dueRows(among: items, on: page).isEmpty }
}

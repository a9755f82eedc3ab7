import Findings
import HNModel
import HNParser

/// What came of holding one scraper to one page.
package struct ScraperResult {
    /// How often one field was compared.
    struct Coverage {
        /// The key of the list, such as `stories`.
        let list: String
        let name: String
        let rows: Int
        /// True if pages like this one have the field, so that comparing it on no row is no pass.
        var isDue = false
    }

    package var faults: [Fault] = []
    var coverage: [Coverage] = []
    /// What a program printed, and that matches nothing of ours.
    var unmatchedKeys: Set<String> = []

    static func + (left: Self, right: Self) -> Self {
        Self(faults: left.faults + right.faults, coverage: left.coverage + right.coverage)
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
    func isDue(on items: [Item], of page: Page) -> Bool { !fill.dueRows(among: items, on: page).isEmpty }
}

import Findings
import HNCSupport
import HNModel

/// The parser read every row and every value that the page shows.
struct RowsAreReadable: Invariant {
    let id = RuleID.rows.member("unreadable")

    func violations(in page: Page) -> [Violation] {
        let byField = Dictionary(grouping: page.problems, by: \.field)
        return byField.keys.sorted().compactMap { field in
            guard let problems = byField[field], let first = problems.first else { return nil }
            var message = first.message.clipped(to: 200)
            if let id = first.id { message = "item \(id): " + message }
            if problems.count > 1 { message += " (\(problems.count) rows have an unreadable \(field))" }
            return Violation(subject: field, message: message, unreadFields: [field])
        }
    }
}

import HNModel
import Support

/// The parser read every row and every value that the page shows.
struct RowsAreReadable: Invariant {
    let id = "rows.unreadable"

    func violations(in page: Page) -> [String] {
        Dictionary(grouping: page.problems, by: \.field).sorted { $0.key < $1.key }.map { field, problems in
            let first = problems[0]
            let others = problems.count > 1 ? " (\(problems.count) rows have an unreadable \(field))" : ""
            return "\(first.id.map { "item \($0): " } ?? "")\(first.message.clipped(to: 200))\(others)"
        }
    }
}

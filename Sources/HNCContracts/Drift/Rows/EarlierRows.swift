import Findings
import HNCSupport
import HNParser

/// The rows of the pages that stand for the expected markup. A profile keeps no rows of its own.
package struct EarlierRows: Sendable {
    package static let none = EarlierRows { [] }

    /// One of each markup. The pages are read only if some page has drifted.
    private let rows: Lazy<[Row.Kind: [ExampleRow]]>

    package init(of pages: @escaping @Sendable () -> [ParsedPage]) {
        rows = Lazy {
            var rows: [Row.Kind: [ExampleRow]] = [:]
            var seen: [Row.Kind: Set<[String: Int]>] = [:]
            for page in pages() {
                for row in page.rows {
                    let example = ExampleRow(row, in: page.document)
                    guard seen[row.kind, default: []].insert(example.signatures).inserted else { continue }
                    rows[row.kind, default: []].append(example)
                }
            }
            return rows
        }
    }

    /// The row, beside the earlier one that is most like it.
    func comparing(_ row: Row, of page: ParsedPage) -> ChangedRow {
        let now = ExampleRow(row, in: page.document)
        let before = rows.value[row.kind]?.min { $0.distance(to: now) < $1.distance(to: now) }
        return ChangedRow(before: before?.pieces(beside: now) ?? [], now: now.pieces(beside: before))
    }
}

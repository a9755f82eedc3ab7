import HNCContracts
import HNCSupport
import HNParser

/// Like records of one kind of row, each beside the item that it stands for. Structured output and plain text both end
/// as these.
struct RecordTable {
    /// The same in every start.
    struct Name: Hashable, Sendable {
        let place: String
        /// Nil for plain text.
        let list: String?
        let kind: Item.Kind
        /// False if its records are about other rows, as a comment's that names its story.
        var isMain = true
    }

    /// By table, the field that each key holds.
    typealias Keys = [Name: [JSONPath: Field]]

    struct Column {
        let field: Field
        let key: JSONPath
        /// One for each item. Nil where it says nothing of the field.
        let values: [JSON?]
        /// True if it has an id as part of a link, beside any key for the id itself.
        var isThreadLink = false
    }

    let name: Name
    var items: [Item] = []
    var columns: [Column] = []
    /// By row, how many records it has.
    var recordCounts: [String: Int] = [:]
    /// The records among them that stand for no row.
    var strangers: [Record] = []
    /// The numbers, times and short names that stand in their own rows' records, mapped or not.
    var cells: Set<Cell> = []

    var isMain: Bool { name.isMain }
    var isText: Bool { name.list == nil }

    /// A number may stand in a record by chance, so a field counts only if half of the records have theirs.
    mutating func add(_ field: SoughtField, foundIn rows: Set<String>, of served: ServedRows) {
        let due = served.values.rows[field, default: []].intersection(items.map(\.row))
        guard field.form != .number || rows.count.isHalfOrMore(of: due.count) else { return }
        cells.formUnion(rows.map { Cell(row: $0, field: field) })
    }
}

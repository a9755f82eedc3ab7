import HNCContracts
import HNCSupport

/// One object, tuple or row of a table that a program gave.
struct Record {
    /// The key of the list that holds it. Empty at the top.
    let list: String
    /// With its lists of further records, which are no `leaves`.
    let value: JSON
    let leaves: [JSONPath]
    /// Where the outermost value around it stands in the text.
    let range: Range<Int>
    /// The same for the records of one list that have the same keys.
    let shape: String

    private init(list: String, value: JSON, range: Range<Int>) {
        self.list = list
        self.value = value
        self.range = range
        let nested = Set((value.object ?? [:]).filter { Self.rows(in: $1) != nil }.keys)
        leaves = JSONPath.leaves(of: value).filter {
            nested.isEmpty || !nested.contains(String($0.description.prefix { $0 != "." }))
        }
        shape = ([list] + leaves.map(\.description).sorted()).joined(separator: "\n")
    }

    /// True for a line of a structured log, such as `{"level": "error", "title": …}`.
    var tellsOfError: Bool {
        ["error", "exception"].contains { value[$0].map { !$0.isBlank } ?? false }
            || ["level", "status"].contains { ["error", "failed"].contains(value[$0]?.string?.lowercased()) }
    }

    /// In the order of the text, with replies after their parents.
    static func all(in found: PrintedValues.Found) -> [Record] {
        var records: [Record] = []
        var pending = [(list: "", value: found.value)]
        while let (list, value) = pending.popLast() {
            if let rows = rows(in: value) {
                pending += rows.reversed().map { (list, $0) }
            } else if value.members != nil || value.array != nil {
                records.append(Record(list: list, value: value, range: found.range))
                pending += lists(in: value).reversed().map { ($0.key, $0.value) }
            }
        }
        return records
    }

    /// A list of objects or of tuples, or an object that has such rows by their ids or titles.
    private static func rows(in value: JSON) -> [JSON]? {
        if let items = value.array { return items.contains { $0.members != nil || $0.array != nil } ? items : nil }
        guard let values = value.members?.values, values.count > 2, let first = values[0].members?.positions.keys,
            values.allSatisfy({ $0.members?.positions.keys == first })
        else { return nil }
        return values
    }

    private static func lists(in value: JSON) -> [(key: String, value: JSON)] {
        guard let members = value.members else { return [] }
        return members.positions.sorted { $0.value < $1.value }.flatMap { key, position in
            let member = members.values[position]
            return rows(in: member) == nil ? lists(in: member) : [(key, member)]
        }
    }
}

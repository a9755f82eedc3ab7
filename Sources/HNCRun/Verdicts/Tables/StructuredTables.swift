import HNCContracts
import HNCSupport
import HNModel
import HNParser

/// Sorts the records of one place into tables, and maps their keys to fields.
struct StructuredTables {
    private typealias Entry = RecordPairing.Entry

    /// The records of one table, while they are collected.
    private struct Group {
        let list: String
        let keys: Set<JSONPath>
        var rows: Set<String?>
        /// Their positions among the entries.
        var members: [Int]
    }

    private(set) var all: [RecordTable] = []
    private let place: String
    private let served: ServedRows
    private let knownKeys: RecordTable.Keys?

    /// - Parameter knownKeys: From plain rows, where the keys are not to be guessed from awkward ones.
    init(of entries: [RecordPairing.Entry], in place: String, served: ServedRows, knownKeys: RecordTable.Keys?) {
        self.place = place
        self.served = served
        self.knownKeys = knownKeys
        let strangers = Dictionary(grouping: entries.filter { $0.kind == nil }.map(\.record), by: \.shape)
        let shapes = [Item.Kind.story, .comment].map { kind in
            Set(entries.filter { $0.kind == kind }.map(\.record.shape))
        }
        let shared = shapes[0].intersection(shapes[1])
        var placed: Set<String> = []
        for kind in [Item.Kind.story, .comment, .user] {
            let ofKind = entries.filter { $0.kind == kind }
            for group in Self.groups(of: ofKind) {
                let sideTables = sideTables(of: group, besides: kind)
                var taken = Set(sideTables.flatMap(\.columns).map(\.key))
                // Where two kinds of row share their keys, a time may be given for only one.
                if shared.contains(group[0].record.shape) {
                    let times = group[0].record.leaves.filter(Self.isNamedLikeTime)
                    taken.formUnion(
                        times.filter { key in group.allSatisfy { key.value(in: $0.record.value)?.isBlank ?? true } })
                }
                var table = table(of: group, as: kind, besides: taken)
                let own = Set(group.map(\.record.shape)).filter { placed.insert($0).inserted }
                table.strangers = own.sorted().flatMap { strangers[$0] ?? [] }
                all += [table] + sideTables
            }
        }
    }

    private static func isNamedLikeTime(_ key: JSONPath) -> Bool {
        let part = KeyNames.field(suggestedBy: key)?.part
        return part == .age || part == .ageLink
    }

    /// An encoder leaves out what is empty, so a table's records need not have the same keys. But two records of one row
    /// with other keys are of two tables.
    private static func groups(of entries: [Entry]) -> [[Entry]] {
        var groups: [Group] = []
        let byShape = Dictionary(grouping: entries.indices) { entries[$0].record.shape }.values
        for members in byShape.sorted(by: { ($1.count, $0[0]) < ($0.count, $1[0]) }) {
            let record = entries[members[0]].record
            let keys = Set(record.leaves)
            let rows = Set(members.map { entries[$0].row })
            let position = groups.firstIndex { group in
                let isAlike = keys.intersection(group.keys).count.isOverHalf(of: min(keys.count, group.keys.count))
                // Replies stand in a list of another name than the comments at the top.
                let isOfList = group.list == record.list || entries[members[0]].kind == .comment
                return isOfList && isAlike && group.rows.isDisjoint(with: rows)
            }
            guard let position else {
                groups.append(Group(list: record.list, keys: keys, rows: rows, members: members))
                continue
            }
            groups[position].rows.formUnion(rows)
            groups[position].members += members
        }
        return groups.map { group in group.members.sorted().map { entries[$0] } }
    }

    /// What the records hold of other rows, such as a comment's story or an author's karma.
    private func sideTables(of group: [Entry], besides kind: Item.Kind) -> [RecordTable] {
        [Item.Kind.story, .comment, .user].filter { $0 != kind }.compactMap { other in
            let entries = group.filter { $0.matches[other] != nil }
            guard !entries.isEmpty else { return nil }
            var table = table(of: entries, as: other, besides: nil)
            table.columns.removeAll { column in
                // A row's own key may be another row's value by mistake, as an id that is off by one is.
                let filledCount = group.count { !(column.key.value(in: $0.record.value)?.isBlank ?? true) }
                let named = KeyNames.field(suggestedBy: column.key, among: Field.all(of: kind))
                let isParent = column.field.isID && named?.form == .itemID
                return !entries.count.isMost(of: filledCount) || isParent
            }
            return table
        }
    }

    /// - Parameter taken: The keys that hold other rows' values. Nil for a table of such values.
    private func table(of group: [Entry], as kind: Item.Kind, besides taken: Set<JSONPath>?) -> RecordTable {
        let rows = group.compactMap { $0.matches[kind]?.row }
        let records = group.map(\.record)
        var table = RecordTable(
            name: RecordTable.Name(place: place, list: records[0].list, kind: kind, isMain: taken != nil))
        table.recordCounts = Dictionary(grouping: rows, by: \.self).mapValues(\.count)
        table.items = rows.compactMap(served.item)
        let mapping = KeyMapping(of: records, to: table.items, served: served)
        let keys = mapping.keys(known: knownKeys?[table.name], namedBesides: knownKeys == nil ? taken : nil)
        table.items = zip(rows, records).compactMap { version(of: $0, fitting: $1, by: keys) }
        table.columns = Field.declarable(of: kind).compactMap { field in
            keys[field].map { key in
                RecordTable.Column(field: field, key: key, values: records.map { key.value(in: $0.value) ?? .null })
            }
        }
        if kind == .story, table.isMain { table.columns += Self.threadLinks(in: records, besides: Set(keys.values)) }
        let found = zip(rows, group).flatMap { row, entry in
            served.values.fields(of: row, in: entry.words).map { Cell(row: row, field: $0) }
        }
        for (field, cells) in Dictionary(grouping: found, by: \.field) where field != .ageNumber {
            table.add(field, foundIn: Set(cells.map(\.row)), of: served)
        }
        return table
    }

    /// A link to a thread is held to the story's id.
    private static func threadLinks(in records: [Record], besides mapped: Set<JSONPath>) -> [RecordTable.Column] {
        guard let id = Field.all(of: .story).first(where: \.isID) else { return [] }
        let starts = ["item?id=", "/item?id=", Link.origin + "/item?id="]
        return records[0].leaves.filter { !mapped.contains($0) }.compactMap { key in
            let links = records.map { record -> JSON? in
                let text = key.value(in: record.value)?.string ?? ""
                return starts.contains(where: text.hasPrefix) ? .string(text) : nil
            }
            // One link for all rows leads to the page that they are from.
            return Set(links.compactMap { $0?.string }).count > 1
                ? RecordTable.Column(field: id, key: key, values: links, isThreadLink: true) : nil
        }
    }

    private func version(of row: String, fitting record: Record, by keys: [Field: JSONPath]) -> Item? {
        let versions = served.versions(of: row)
        guard versions.count > 1 else { return versions.first }
        func fit(_ item: Item) -> Int {
            keys.count { field, key in
                guard field.has(.derivable) || field.form == .itemID, let value = field.value(in: item) else {
                    return false
                }
                return ReadValue(printed: key.value(in: record.value)).matches(value)
            }
        }
        return versions.max { fit($0) < fit($1) }
    }
}

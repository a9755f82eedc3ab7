import HNCSupport
import HNModel
import HNParser

/// A field that a program has been seen to print.
struct KnownKey: Hashable, Sendable {
    let group: ItemGroup
    let field: Field
}

/// Finds the rows in output that is shaped like that of `parse`. Each key that it prints, here or elsewhere, stands for
/// the field of that name. Our other keys, such as `isJob`, are compared as plain JSON.
struct ParseFormat {
    private(set) var output = ScraperOutput([])
    /// The fields for which the output has a value.
    private(set) var printedFields: Set<KnownKey> = []
    /// False if nothing in the output has a counterpart, and nothing is missing from it.
    private(set) var isComparable = false
    private let known: Set<KnownKey>

    init(of printed: JSON, on page: ReferencePage, scope: ScraperScope, known: Set<KnownKey>) throws {
        self.known = known
        let reference = try JSON(encoding: page.truth)
        var members = Self.asPage(printed, of: page.kind)
        // An encoder that omits what is missing may omit a whole list.
        for key in known where key.group != .page && members[key.group.rawValue] == nil {
            members[key.group.rawValue] = .null
        }

        let ownKeys = members.filter { key, _ in ItemGroup(printedAs: key) == nil && key != "version" }
        if !ownKeys.isEmpty || known.contains(where: { $0.group == .page }) {
            add(RowPairing(single: .object(ownKeys), with: [.page(page.truth)], of: .page), expecting: [reference])
        }
        for (key, value) in members.sorted(by: { $0.key < $1.key }) {
            guard let group = ItemGroup(printedAs: key) else { continue }
            guard let expected = reference[key] else {
                // An empty list for another kind of page says that the command had nothing to read there.
                if group.isList, value == [], page.kind != .stories { isComparable = true }
                continue
            }
            let rows = group.isList ? value.array ?? [] : [value].filter { $0.object != nil }
            let items = group.items(on: page) ?? []
            let paths = Dictionary(uniqueKeysWithValues: Field.all(of: group.owner).map { ($0, JSONPath($0.name)) })
            let pairing = RowPairing(rows, with: items, of: group, paths: paths, scope: scope)
            let hasOtherRows = pairing.rows.count != rows.count || rows.count < pairing.reading.due.count
            if hasOtherRows || items.allSatisfy(scope.skips) { isComparable = true }
            add(pairing, expecting: expected.array ?? [expected])
        }
    }

    /// A bare list stands for the page's own, and so does a bare row, which is JSON Lines with one line.
    private static func asPage(_ printed: JSON, of kind: Page.Kind) -> [String: JSON] {
        let list = (kind.list ?? .comments).rawValue
        guard let object = printed.object else { return printed.array == nil ? [:] : [list: printed] }
        let hasGroup = object.keys.contains { ItemGroup(printedAs: $0) != nil }
        let isRow = !hasGroup && kind.list != nil && ["id", "title", "text"].contains { object[$0] != nil }
        return isRow ? [list: [printed]] : object
    }

    /// A key that any row prints is expected on every row for which the reference has it.
    /// - Parameter reference: Each of the page's items, as `parse` prints it.
    private mutating func add(_ pairing: RowPairing, expecting reference: [JSON]) {
        let group = pairing.reading.group
        let items = pairing.reading.rows.map { pairing.reading.items[$0] }
        let expected = pairing.reading.rows.map { reference[$0] }
        var fields = known.filter { $0.group == group }.map(\.field)
        if fields.contains(where: { field in items.contains { field.value(in: $0) != nil } }) { isComparable = true }

        for key in Set(pairing.rows.flatMap { ($0.object ?? [:]).keys }).sorted() {
            let values = pairing.rows.map { $0[key] ?? .null }
            let isOurs = expected.contains { $0[key] != nil }
            if isOurs { isComparable = true }
            // In what `parse` prints, a vote is an object, and not the link that the field is.
            if let field = Field.named(key, of: group.owner),
                !(field.has(.control) && values.contains { $0.members != nil })
            {
                if !fields.contains(field) { fields.append(field) }
                if zip(items, values).contains(where: { field.value(in: $0) != nil && $1 != .null }) {
                    printedFields.insert(KnownKey(group: group, field: field))
                }
            } else if isOurs {
                compare(key, of: group, read: values, expected: expected.map { $0[key] ?? .null }, items: items)
            } else {
                output.remainder.unmatchedKeys.insert(key)
            }
        }
        var reading = pairing.reading
        reading.columns = Field.declarable(of: group.owner).filter(fields.contains).map { field in
            Self.column(of: field, in: pairing.rows)
        }
        output.readings.append(reading)
    }

    /// The format tells a zero from nothing. Only a key that no row has may have been left out by an encoder.
    private static func column(of field: Field, in rows: [JSON]) -> Reading.Column {
        let isPrinted = rows.contains { $0[field.name] != nil }
        let values = rows.map { row -> ReadValue in
            guard let value = row[field.name], value != .null else { return isPrinted ? .missing : .omitted }
            return .exact(value)
        }
        return Reading.Column(field, values: values)
    }

    private mutating func compare(_ key: String, of group: ItemGroup, read: [JSON], expected: [JSON], items: [Item]) {
        let comparable = items.indices.filter { expected[$0] != .null }
        let wrong = comparable.compactMap { Self.misreading(read[$0], of: expected[$0], in: items[$0]) }
        output.remainder.coverage.append(ScraperResult.Coverage(group: group, name: key, rows: comparable.count))
        if let fault = Fault.field(key, wrong: wrong, of: comparable.count) { output.remainder.faults.append(fault) }
    }

    private static func misreading(_ read: JSON, of expected: JSON, in item: Item) -> Fault.Misreading? {
        // Encoders leave out what is false.
        if read == expected || (read == .null && expected == .bool(false)) { return nil }
        guard let first = expected.string, let second = read.string else {
            return Fault.Misreading(item: item, expected: expected.summary, read: read == .null ? nil : read.summary)
        }
        let contrast = Contrast(first, second, ignoringSpaces: true)
        return Fault.Misreading(item: item, expected: contrast.first, read: contrast.second)
    }
}

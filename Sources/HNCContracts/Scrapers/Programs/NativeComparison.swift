import HNCSupport
import HNModel
import HNParser

/// Compares output that is shaped like that of `parse`. The keys that it prints are compared, and so are those that it
/// is known to print elsewhere.
struct NativeComparison {
    /// A row as the program printed it, as `parse` prints it, and as the model has it.
    private struct Pair {
        let printed: JSON
        let expected: JSON
        let item: Item
    }

    private(set) var result = ScraperResult()
    /// The fields for which the output has a value.
    private(set) var printedFields: Set<KnownKey> = []
    private var comparisons = 0
    private let page: ReferencePage
    private let scope: ScraperScope
    private let known: Set<KnownKey>
    private var strays: StrayValues

    /// False if nothing in the output has a counterpart.
    var isComparable: Bool { comparisons > 0 || !result.faults.isEmpty }

    init(of output: JSON, on page: ReferencePage, scope: ScraperScope, known: Set<KnownKey>) throws {
        self.page = page
        self.scope = scope
        self.known = known
        strays = StrayValues(on: page.truth)
        let reference = try JSON(encoding: page.truth)
        var printed = Self.asPage(output, of: page.kind)
        // An encoder that omits what is missing may omit a whole list.
        if !printed.isEmpty || !known.isEmpty {
            for key in known where key.group != .page && printed[key.group.rawValue] == nil {
                printed[key.group.rawValue] = .null
            }
        }
        let ownKeys = printed.filter { key, _ in ItemGroup(printedAs: key) == nil && key != "version" }
        compareFields(of: [Pair(printed: .object(ownKeys), expected: reference, item: .page(page.truth))], in: .page)
        for (key, value) in printed.sorted(by: { left, right in left.key < right.key }) where ownKeys[key] == nil {
            guard let group = ItemGroup(printedAs: key) else { continue }
            guard let expected = reference[key] else {
                // An empty list for another kind of page says that the command had nothing to read there.
                if group.isList, value == [], page.kind != .stories { comparisons += 1 }
                continue
            }
            let rows = group.isList ? value.array ?? [] : [value].filter { row in row.object != nil }
            compare(rows, with: expected.array ?? [expected], in: group)
        }
    }

    /// A bare list stands for the page's own, and so does a bare row, which is JSON Lines with one line.
    private static func asPage(_ output: JSON, of kind: Page.Kind) -> [String: JSON] {
        let list = (kind.list ?? .comments).rawValue
        guard let object = output.object else { return output.array == nil ? [:] : [list: output] }
        let hasGroup = object.keys.contains { key in ItemGroup(printedAs: key) != nil }
        let isRow = !hasGroup && kind.list != nil && ["id", "title", "text"].contains { key in object[key] != nil }
        return isRow ? [list: [output]] : object
    }

    private mutating func compare(_ rows: [JSON], with expected: [JSON], in group: ItemGroup) {
        let items = group.items(on: page) ?? []
        if items.allSatisfy(scope.skips) { comparisons += 1 }
        let paths = Field.all(of: group.owner).map { field in (field, JSONPath(field.name)) }
        let pairing = RowPairing(
            rows, with: items, paths: Dictionary(uniqueKeysWithValues: paths), scope: scope, in: group.rawValue)
        result.faults += pairing.faults
        let pairs = pairing.pairs.map { pair in
            Pair(printed: rows[pair.printed], expected: expected[pair.expected], item: items[pair.expected])
        }
        compareFields(of: pairs, in: group)
    }

    /// A key that any row prints is expected on every row for which the reference has it.
    private mutating func compareFields(of pairs: [Pair], in group: ItemGroup) {
        guard !pairs.isEmpty else { return }
        let printedKeys = Set(pairs.flatMap { pair in Array((pair.printed.object ?? [:]).keys) })
        let knownKeys = known.filter { key in key.group == group }.map(\.field.name)
        for key in printedKeys.union(knownKeys).sorted() {
            let field = Field.named(key, of: group.owner)
            if let field {
                result.faults += strays.faults(of: field, printed: pairs.map { pair in (pair.item, pair.printed[key]) })
            }
            guard pairs.contains(where: { pair in pair.expected[key] != nil }) else {
                if field == nil, printedKeys.contains(key) { result.unmatchedKeys.insert(key) }
                continue
            }
            let comparable = pairs.filter { pair in pair.expected[key] ?? .null != .null }
            let isDue = field?.isDue(on: pairs.map(\.item), of: page.truth) ?? false
            result.coverage.append(
                ScraperResult.Coverage(list: group.rawValue, name: key, rows: comparable.count, isDue: isDue))
            if let fault = fault(of: key, field, in: comparable, isPrinted: printedKeys.contains(key)) {
                result.faults.append(fault)
            }
            guard printedKeys.contains(key) else { continue }
            comparisons += 1
            if let field, comparable.contains(where: { pair in pair.printed[key] ?? .null != .null }) {
                printedFields.insert(KnownKey(group: group, field: field))
            }
        }
    }

    private func fault(of key: String, _ field: Field?, in pairs: [Pair], isPrinted: Bool) -> Fault? {
        if !isPrinted, let field { return Fault.field(field, read: pairs.map { _ in nil }, of: pairs.map(\.item)) }
        return Fault.field(
            key, wrong: pairs.compactMap { pair in misreading(of: key, field, in: pair) }, of: pairs.count)
    }

    private func misreading(of key: String, _ field: Field?, in pair: Pair) -> Fault.Misreading? {
        let (read, expected) = (pair.printed[key] ?? .null, pair.expected[key] ?? .null)
        // Encoders leave out what is false.
        if read == expected || (read == .null && expected == .bool(false)) { return nil }
        if let text = read.string, field?.value(in: pair.item)?.matches(text) == true { return nil }
        if let first = expected.string, let second = read.string,
            case let contrast = Contrast(first, second, ignoringSpaces: true)
        {
            return Fault.Misreading(item: pair.item, expected: contrast.first, read: contrast.second)
        }
        return Fault.Misreading(
            item: pair.item, expected: expected.summary,
            read: read == .null ? nil : read.summary)
    }
}

/// A field that a program has been seen to print.
struct KnownKey: Hashable, Sendable {
    let group: ItemGroup
    let field: Field
}

import Findings
import HNCContracts
import HNCSupport
import HNModel
import HNParser

/// What one start of a program gave, held to the pages that it was served.
struct FoundValues: Sendable {
    /// By where they went: standard output, a file or a table. One that is whole must not hide the loss in another.
    private(set) var results: [String: Set<Cell>] = [:]
    /// Those of the places that are a page or a message, which someone else reads.
    private(set) var publishedPlaces: Set<String> = []
    /// In logs and in copies of markup. They count only for a program that gives nothing else.
    private var asides: Set<Cell> = []
    /// What is wrong with its records, after `strict` and `allow`.
    private(set) var faults: [Fault] = []
    private(set) var remarks: [Fault] = []
    private var hasValueOfOtherRow = false
    private(set) var keys: RecordTable.Keys = [:]
    /// For each table, its rows as it gave them.
    private(set) var order: [[String]] = []
    /// By field, on how many rows it was held to the truth.
    private var judged: [Field: Int] = [:]
    /// True if it gave rows as JSON, CSV or the like.
    private(set) var hasStructure = false
    private(set) var other = OtherOutput()
    /// The lines in which it complains.
    private(set) var errors: [String] = []

    /// - Parameter knownKeys: Those of a start on plain rows, if these are awkward.
    init(
        of texts: [OutputText], served: ServedRows, by scraper: RunScraper, knownKeys: RecordTable.Keys? = nil,
        isCutShort: Bool = false
    ) {
        let readings = texts.map { PlaceReading(of: $0, served: served, knownKeys: knownKeys, isCutShort: isCutShort) }
        for (text, reading) in zip(texts, readings) {
            errors += reading.errors
            asides.formUnion(reading.copiedCells)
            if text.way != .kept { publishedPlaces.insert(text.place) }
            if text.isLog {
                asides.formUnion(reading.cells)
            } else if !reading.cells.isEmpty {
                results[text.place, default: []].formUnion(reading.cells)
            }
        }
        let counted = zip(texts, readings).filter { text, _ in !text.isLog || !hasResults }.map(\.1)
        for reading in counted { other.add(reading.other) }
        judge(
            counted.flatMap(\.tables),
            by: TableJudge(served: served, strictness: scraper.strictness, isCutShort: isCutShort), of: scraper)
    }

    /// Ids alone are what a message about a row that could not be read has.
    var hasResults: Bool { results.values.joined().contains { $0.field.form != .id } }

    var cells: Set<Cell> { hasResults ? Set(results.values.joined()) : asides.union(results.values.joined()) }

    var rows: Set<String> { Set(cells.map(\.row)) }

    /// True if a fault is that of a value which stands with another row.
    var misplacesValues: Bool { hasValueOfOtherRow && !faults.isEmpty }

    /// How many values it gave in all places, which tells apart two runs with the same `cells`.
    var placedCount: Int { results.values.map(\.count).reduce(0, +) }

    /// How many of its `cells` stand in the wrong place, or with more around them.
    var wrongCount: Int {
        let all = cells
        return faults.map { fault in
            fault.sought.map { field in fault.ids.count { all.contains(Cell(row: String($0), field: field)) } } ?? 0
        }.reduce(0, +)
    }

    func has(_ field: SoughtField) -> Bool { cells.contains { $0.field == field } }

    /// True if both are plain text of much the same rows, in another order.
    func isShuffledText(of other: FoundValues) -> Bool {
        guard !hasStructure, !other.hasStructure else { return false }
        let own = order.flatMap(\.self)
        let theirs = other.order.flatMap(\.self)
        let shared = Set(own).intersection(theirs)
        return shared.count.isHalfOrMore(of: max(own.count, theirs.count))
            && own.filter(shared.contains) != theirs.filter(shared.contains)
    }

    /// Takes in another start on the same pages. What either gave was not lost, and a fault must be in both.
    /// - Parameters:
    ///   - again: What that start gave.
    ///   - rowByRow: If true, a fault stays only on the rows that the other start does not have right.
    mutating func join(_ again: FoundValues, rowByRow: Bool) {
        results.merge(again.results) { $0.union($1) }
        asides.formUnion(again.asides)
        let given = Set(again.order.joined().compactMap { Int($0) })
        faults = faults.compactMap { fault in
            let twin = again.faults.first { $0.isSame(as: fault) }
            guard rowByRow, !fault.ids.isEmpty else { return twin == nil ? nil : fault }
            return fault.sparing(given.subtracting(twin?.ids ?? []))
        }
    }

    /// Takes back the faults that other starts show to be chance.
    mutating func forget(where isChance: (Fault) -> Bool) { faults.removeAll(where: isChance) }

    func comparisons(by subject: String) -> [Comparison] {
        let counts = Dictionary(grouping: cells, by: \.field).mapValues(\.count)
        return Item.Kind.allCases.compactMap { kind in
            let sought = SoughtField.all.filter { $0.kind == kind }.compactMap { field in
                counts[field].map { Comparison.Count(field.name, rows: $0) }
            }
            let others = Field.all(of: kind).filter { SoughtField.of($0) == nil }.compactMap { field in
                judged[field].map { Comparison.Count(field.name, rows: $0) }
            }
            return sought.isEmpty ? nil : Comparison("\(subject) \(kind.plural)", counts: sought + others)
        }
    }

    private mutating func judge(_ tables: [RecordTable], by judge: TableJudge, of scraper: RunScraper) {
        var result = judge.values(in: tables)
        result.faults += judge.rows(in: tables, scope: scraper.scope)
        result = scraper.strictness.settling(result)
        faults = Self.distinct(result.faults)
        remarks = Self.distinct(result.remarks)
        hasValueOfOtherRow = !faults.isEmpty && judge.misplacesValues(in: tables)
        hasStructure = tables.contains { !$0.isText }
        order = tables.filter(\.isMain).map { $0.items.map(\.row) }
        for table in tables {
            for column in table.columns {
                let filled = zip(table.items, column.values).filter { item, _ in column.field.value(in: item) != nil }
                judged[column.field] = max(judged[column.field] ?? 0, filled.count { _, value in value != nil })
                // A text may give a value for only some rows, and a job has no link to its thread.
                let isAlwaysDue = table.isText ? filled.allSatisfy { _, value in value != nil } : !column.isThreadLink
                guard isAlwaysDue else { continue }
                keys[table.name, default: [:]][column.key] = column.field
            }
        }
    }

    /// Where several tables have one fault, that with the most rows stands for them.
    private static func distinct(_ all: [Fault]) -> [Fault] {
        var distinct: [Fault] = []
        for fault in all {
            guard let twin = distinct.firstIndex(where: { $0.isSame(as: fault) }) else {
                distinct.append(fault)
                continue
            }
            if fault.rowCount > distinct[twin].rowCount { distinct[twin] = fault }
        }
        return distinct
    }
}

extension Fault {
    /// The field that it is about, if that can be found by its values.
    var sought: SoughtField? { SoughtField.all.first { $0.kind == owner && $0.name == allowableAs } }

    /// True for one fault in two starts, on whatever rows.
    func isSame(as other: Fault) -> Bool {
        subject == other.subject && owner == other.owner && allowance == other.allowance
    }

    func isAmong(_ others: [Fault]) -> Bool { others.contains(where: isSame(as:)) }
}

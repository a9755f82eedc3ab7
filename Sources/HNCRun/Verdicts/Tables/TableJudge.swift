import HNCContracts
import HNCSupport
import HNModel
import HNParser

/// Holds a program's tables to the rows that it was served, with the judge and the words of any contract.
struct TableJudge {
    private let served: ServedRows
    private let strictness: Strictness
    private let isCutShort: Bool
    private var judge: RowJudge

    init(served: ServedRows, strictness: Strictness, isCutShort: Bool) {
        self.served = served
        self.strictness = strictness
        self.isCutShort = isCutShort
        judge = RowJudge(on: served.whole, scope: ScraperScope(isSubset: true))
    }

    /// What is wrong with the values.
    func values(in tables: [RecordTable]) -> ScraperResult {
        let results = tables.map { table in
            var own = judge
            own.seeksLosses = !table.isText
            var reading = Reading(of: table.name.kind.group, items: table.items)
            reading.rows = Array(table.items.indices)
            reading.columns = table.columns.map { column(of: $0, in: table) }
            var result = own.compare(ScraperOutput([reading]))
            result.faults = result.faults.map { softening($0, in: table) }
            if table.isMain, !isCutShort { result.faults += [extraRows(in: table)].compactMap(\.self) }
            return result
        }
        return results.reduce(ScraperResult([]), +)
    }

    /// The rows that it leaves out of a page, or puts in another order. Only a strict program has promised neither.
    func rows(in tables: [RecordTable], scope: ScraperScope) -> [Fault] {
        guard strictness.isStrict, !scope.isSubset, !isCutShort else { return [] }
        return [Item.Kind.story, .comment].flatMap { kind in
            let ofKind = tables.filter { $0.isMain && $0.name.kind == kind }
            // A line about progress is no row.
            let lists = (ofKind.allSatisfy(\.isText) ? ofKind : ofKind.filter { !$0.isText }).map {
                $0.items.map(\.row)
            }
            let given = Set(lists.joined())
            let hasText = !ofKind.contains { !$0.isText }
            let pages = served.pages.filter { $0.route != nil }.map(kind.group.items(in:)).filter { items in
                items.contains { given.contains($0.row) }
            }
            var seen: Set<String> = []
            let due = pages.joined().filter {
                !scope.skips($0) && (!hasText || $0.isLive) && seen.insert($0.row).inserted
            }
            let dropped = Fault.dropped(due.filter { !given.contains($0.row) }, of: due.count, in: kind.group)
            let disordered = pages.first { items in !lists.contains { Self.keepsOrder(of: items.map(\.row), in: $0) } }
            let order = disordered.map {
                Fault.wrongOrder(in: kind.group, example: "on the page that has item \($0[0].row)")
            }
            return [dropped, order].compactMap(\.self)
        }
    }

    /// True if some row has a value that is another's.
    func misplacesValues(in tables: [RecordTable]) -> Bool {
        tables.contains { table in
            table.columns.contains { column in
                zip(table.items, column.values).contains { item, value in
                    let cells = served.values.distinctCells(in: Words(value?.shownText ?? "")).filter {
                        $0.field.field == column.field
                    }
                    return !cells.isEmpty && !cells.contains { $0.row == item.row }
                }
            }
        }
    }

    /// A row may stand on several pages, and so several times in the list.
    private static func keepsOrder(of page: [String], in list: [String]) -> Bool {
        let given = Set(list)
        var rest = page.filter(given.contains)[...]
        guard !rest.isEmpty else { return false }
        for row in list where row == rest.first { rest.removeFirst() }
        return rest.isEmpty
    }

    private func column(of column: RecordTable.Column, in table: RecordTable) -> Reading.Column {
        let field = column.field
        var values = zip(table.items, column.values).map { served.tells(field, of: $0) ? $1 : nil }
        if !strictness.isStrict || table.isText {
            let pairs = zip(table.items, values).map { item, value in
                value.flatMap { read in
                    field.value(in: item).map { OwnSpelling.Pair(item: item, expected: $0, read: read) }
                }
            }
            for position in OwnSpelling.excused(among: pairs, of: field) { values[position] = nil }
        }
        var read = Reading.Column(field, values: values.map { $0.map { ReadValue(printed: $0 == .null ? nil : $0) } })
        if column.key.description != field.name { read.key = column.key.description }
        return read
    }

    /// A program may add rows of its own, such as a total, and may give a row again in a summary.
    private func extraRows(in table: RecordTable) -> Fault? {
        guard !served.unjudged.partialLists.contains(table.name.kind) else { return nil }
        let group = table.name.kind.group
        let strangers = table.strangers.filter { record in
            let texts = table.columns.filter { $0.field.has(.identifying) && !$0.field.has(.derivable) }.compactMap {
                $0.key.value(in: record.value)?.shownText
            }
            return strictness.isStrict || texts.contains(where: served.isOfPage)
        }
        if let first = strangers.first { return .extra(strangers.count, in: group, example: first.value.summary) }
        let counts = table.recordCounts
        for (routes, page) in served.repeatedPages {
            let given = group.items(in: page).compactMap { counts[$0.row] }
            guard !given.isEmpty, given.allSatisfy({ $0 > 1 }) else { continue }
            return .extra(given.count, in: group, example: "\(listed(routes.map { "/\($0)" })) are the same page")
        }
        guard strictness.isStrict, !table.isText else { return nil }
        let repeated = counts.filter { $1 > served.versions(of: $0).count }.keys.sorted()
        return repeated.first.map {
            .extra(repeated.count, in: group, example: "item \($0) is given \(counted(counts[$0] ?? 0, "time"))")
        }
    }

    /// A key may be meant to hold a value as the page has it, with its entities or its site. No contract says otherwise, so
    /// that is only a loss. If the value once came without, the comparison of its markups shows it.
    private func softening(_ fault: Fault, in table: RecordTable) -> Fault {
        guard let column = table.columns.first(where: { $0.field.name == fault.subject }), column.field.part == .title
        else { return fault }
        let wrong = Set(fault.ids)
        let losses = zip(table.items, column.values).filter { item, _ in wrong.contains(item.id ?? 0) }.map {
            item, value in
            Self.loss(in: value?.shownText ?? "", of: column.field, item: item)
        }
        guard let loss = losses.first ?? nil, !losses.contains(nil) else { return fault }
        return fault.asLoss(loss, of: table.items.count) ?? fault
    }

    private static func loss(in text: String, of field: Field, item: Item) -> LossyReading? {
        guard let story = item.story, let truth = field.value(in: item) else { return nil }
        let withSite = truth.plain + (story.site.map { "(\($0))" } ?? "")
        let shown = field.form == .text ? [withSite, story.status.labels.joined() + withSite].map(FieldValue.text) : []
        if shown.contains(where: { $0.matches(text) }) { return .site }
        let decoded = RichText(html: text)?.plain ?? text
        return ([truth] + shown).contains { $0.matches(decoded) } ? .entities : nil
    }
}

extension Item.Kind {
    /// Where a page lists such rows.
    var group: ItemGroup { ItemGroup.allCases.first { $0.owner == self } ?? .page }
}

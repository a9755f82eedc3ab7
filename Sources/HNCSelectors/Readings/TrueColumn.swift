import HNCContracts
import HNCSupport
import HNParser
import HTMLDocument

/// One field of some pages: the rows that have a true value, and what is read there now.
struct TrueColumn {
    struct Cell {
        let row: SearchedRow
        let truth: TrueValue
        let read: FieldValue?
    }

    /// Counts may be off by this share in all, and one that is further off is another number of the row.
    private static let widestLag = 0.25
    /// A time or a site may differ from the witness's on some rows. But a rule must give at least this share exactly.
    private static let leastExact = 0.25
    /// People edit at most this share of titles, links or texts.
    private static let mostEdits = 0.2

    let field: Field
    let pages: [(document: Document, cells: [Cell])]

    init(of field: Field, on pages: [WitnessedPage]) {
        self.field = field
        self.pages = pages.map { ($0.document, Self.cells(of: field, on: $0)) }
    }

    var cells: [Cell] { pages.flatMap(\.cells) }

    /// On how many rows a value is known.
    var knownCount: Int { cells.count { $0.truth.example != nil } }

    var isRight: Bool { error(of: cells.map(\.read)) != nil }

    /// How far a rule's counts are from the true ones, or 0 for other values. Nil if it is wrong on some row.
    ///
    /// Where the rule finds nothing, what is read now stands.
    func error(of rule: FieldRule) -> Int? {
        var values: [FieldValue?] = []
        for (document, cells) in pages where !cells.isEmpty {
            guard let matches = try? rule.matches(in: cells.map(\.row), of: document) else { return nil }
            for (cell, found) in zip(cells, matches) {
                let value = (try? rule.value(from: found, in: cell.row.row, of: document).value(as: field)) ?? cell.read
                guard cell.truth.allows(value) else { return nil }
                values.append(value)
            }
        }
        return error(of: values)
    }

    private func error(of values: [FieldValue?]) -> Int? {
        guard zip(cells, values).allSatisfy({ $0.truth.allows($1) }) else { return nil }
        let known = zip(cells, values).compactMap { cell, value in cell.truth.example.map { (truth: $0, read: value) } }
        guard field.has(.count) else {
            let exact = known.count { $0.read?.saysTheSame(as: $0.truth) ?? false }
            return Double(exact) >= Self.leastExact * Double(known.count) ? 0 : nil
        }
        let numbers = known.map { (truth: Double($0.truth.integer ?? 0), read: Double($0.read?.integer ?? 0)) }
        let distance = numbers.map { abs($0.truth - $0.read) }.reduce(0, +)
        let total = numbers.map { max($0.truth, $0.read) }.reduce(0, +)
        // Of two rules, the one that reads a label for 0 as well is better.
        return distance <= Self.widestLag * total ? Int(distance) + known.count { $0.read == nil } : nil
    }

    private static func cells(of field: Field, on page: WitnessedPage) -> [Cell] {
        guard !page.truth.witnesses.isEmpty else { return [] }
        let model = page.source.model
        let unreadable = Set((model?.problems ?? []).filter { $0.field == field.name }.compactMap(\.id))
        let hasRanks = field.name == "rank" && model?.isMainList ?? false && page.source.route?.isFirstPage ?? false
        let rows = page.rows.filter { $0.row.kind.owner == field.owner }
        let cells = rows.enumerated().compactMap { position, met -> Cell? in
            guard let row = SearchedRow(met.row, for: field, in: page.document),
                field.form == .depth || met.item?.isLive ?? (field.isID || field.has(.structural))
            else { return nil }
            let id = met.id ?? page.anchoredID(in: met.row)
            let known = hasRanks ? .exactly(.number(position + 1)) : trueValue(of: field, ofRowWithID: id, on: page)
            guard let truth = known ?? (id.map(unreadable.contains) ?? false ? .present : nil) else { return nil }
            let read = field.isID ? met.id.map(FieldValue.number) : met.item.flatMap(field.value(in:))
            return Cell(row: row, truth: truth, read: read)
        }
        return withoutEdits(cells, of: field, in: page.document)
    }

    private static func trueValue(of field: Field, ofRowWithID id: Int?, on page: WitnessedPage) -> TrueValue? {
        field.isID ? id.map { .exactly(.number($0)) } : page.truth.value(of: field, ofRowWithID: id)
    }

    /// A few rows that nowhere hold the witness's words have been edited, and so have no true value.
    private static func withoutEdits(_ cells: [Cell], of field: Field, in document: Document) -> [Cell] {
        guard field.part == .title || field.part == .text else { return cells }
        let edited = cells.indices.filter { index in
            let cell = cells[index]
            guard !cell.truth.allows(cell.read), let words = cell.truth.example?.plain else { return false }
            let texts = cell.row.range.nodes.map { node in
                document.isText(node) ? document.wholeText(of: node) : document.attribute(.href, of: node) ?? ""
            }
            let decoded = field.form == .link ? texts.map(Link.decoding) : texts
            return !Entities.decodingEach(in: decoded.joined()).letters.contains(words.letters)
        }
        guard Double(edited.count) <= mostEdits * Double(cells.count) else { return cells }
        return cells.indices.filter { !edited.contains($0) }.map { cells[$0] }
    }
}

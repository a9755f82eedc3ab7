import Findings
import HNCSupport
import HNModel
import HNParser

/// The values of ours that one run of a program gave, and where.
struct FoundValues: Sendable {
    /// A field that is on fewer rows than it was.
    struct Loss: Sendable {
        let field: SoughtField
        let now: Int
        let before: Int
    }

    private static let pageWord = Words("hnmain").hashes[0]

    /// By where they went: standard output, a file or a table. One that is whole must not hide the loss in another.
    private var results: [String: Set<Cell>] = [:]
    /// In logs and in copies of whole pages. They count only for a program that gives nothing else.
    private var asides: Set<Cell> = []
    private(set) var mixups: [SoughtField: Mixup] = [:]

    /// The fields that it names on every row, and never fills.
    private(set) var blanks: Set<SoughtField> = []
    /// The fields that it gives apart from the titles, in some place.
    private(set) var unpaired: Set<SoughtField> = []

    init(of result: Enclosure.Result, served pages: [Page], unjudged: Unjudged = Unjudged()) {
        let values = SoughtValues(on: pages, unjudged: unjudged)
        var mixupsAside: [SoughtField: Mixup] = [:]
        func read(_ bytes: [UInt8], from place: String, isLog: Bool) {
            let words = Words(output: bytes)
            let reading = TextReading(of: words, seeking: values)
            guard !reading.cells.isEmpty else { return }
            if !isLog { unpaired.formUnion(reading.unpaired) }
            let isPage = words.all.contains { $0.hash == Self.pageWord }
            if isLog || isPage {
                asides.formUnion(reading.cells)
                if !isPage { mixupsAside.merge(reading.mixups) { first, _ in first } }
            } else {
                results[place, default: []].formUnion(reading.cells)
                mixups.merge(reading.mixups) { first, _ in first }
                blanks.formUnion(reading.blanks)
            }
        }
        read(result.outcome.output, from: "", isLog: false)
        read(result.outcome.errorOutput, from: "", isLog: true)
        for file in result.files {
            // A name often holds the time.
            let place = file.path.filter { !$0.isNumber } + " " + (file.table ?? "")
            read(file.bytes ?? [], from: place, isLog: file.path.hasSuffix(".log"))
        }
        if !hasResults { mixups = mixupsAside }
    }

    /// Ids alone are what a message about a row that could not be read has.
    var hasResults: Bool { results.values.joined().contains { $0.field.form != .id } }

    var cells: Set<Cell> { hasResults ? Set(results.values.joined()) : asides.union(results.values.joined()) }

    /// How many values it gave in all places, which tells apart two runs with the same `cells`.
    var placedCount: Int { results.values.map(\.count).reduce(0, +) }

    func has(_ field: SoughtField) -> Bool { cells.contains { $0.field == field } }

    /// - Parameters:
    ///   - base: Another run.
    ///   - isCutShort: True if either was stopped, so that only the rows that both reached can be compared.
    ///   - isExcused: Whether a value may be missing.
    /// - Returns: One for each field, in the place that lost most.
    func losses(since base: FoundValues, isCutShort: Bool, isExcused: (Cell) -> Bool) -> [Loss] {
        let all = places(sharedWith: base).flatMap { now, before in
            Self.losses(
                from: before.filter { !isExcused($0) }, to: now, knownRows: Set(before.map(\.row)),
                isCutShort: isCutShort)
        }
        return SoughtField.all.compactMap { field in
            all.filter { $0.field == field }.max { left, right in
                left.before - left.now < right.before - right.now
            }
        }
    }

    func comparisons(by subject: String) -> [Comparison] {
        let counts = Dictionary(grouping: cells, by: \.field).mapValues(\.count)
        return Item.Kind.allCases.compactMap { kind in
            let own = SoughtField.all.filter { $0.kind == kind }.compactMap { field in
                counts[field].map { Comparison.Count(field.name, rows: $0) }
            }
            return own.isEmpty ? nil : Comparison("\(subject) \(kind.plural)", counts: own)
        }
    }

    /// Places with one name are compared with each other. The rest, whose names may be random, are pooled.
    private func places(sharedWith base: FoundValues) -> [(now: Set<Cell>, before: Set<Cell>)] {
        guard hasResults || base.hasResults else { return [(cells, base.cells)] }
        let named = base.results.compactMap { place, before in results[place].map { (now: $0, before: before) }
        }
        func pool(_ own: FoundValues, without other: FoundValues) -> Set<Cell> {
            Set(own.results.filter { place, _ in other.results[place] == nil }.values.joined())
        }
        return named + [(pool(self, without: base), pool(base, without: self))]
    }

    private static func losses(from before: Set<Cell>, to now: Set<Cell>, knownRows: Set<String>, isCutShort: Bool)
        -> [Loss]
    {
        let rows = Set(now.map(\.row))
        // A program may pick its rows by chance, or by values that differ. Then only a large fall is a loss.
        // A row that has moved up in the place of an excused one is no such choice.
        let freedPlaces = knownRows.subtracting(before.map(\.row)).subtracting(rows).count
        let picksOtherRows = rows.subtracting(knownRows).count > freedPlaces
        let due = isCutShort && !rows.isEmpty ? before.filter { rows.contains($0.row) } : before
        return Dictionary(grouping: due, by: \.field).compactMap { field, cells in
            let kept = picksOtherRows ? now.count { $0.field == field } : cells.count(where: now.contains)
            let isLost = picksOtherRows ? !kept.isHalfOrMore(of: cells.count) : kept < cells.count
            return isLost ? Loss(field: field, now: kept, before: cells.count) : nil
        }
    }
}

import HNModel
import HNParser

/// What decides which elements and labels a row has, apart from the values in them.
struct RowSort: Equatable {
    /// The fields that it shows.
    private let fields: Set<Field>
    private let status: Status
    private let depth: Int
    /// 0, 1, or 2 for more, since each has a label of its own.
    private let counts: [Int?]
    /// The first letter of its age's unit.
    private let ageUnit: Character?
    private let isByNewUser: Bool

    init(of item: Item, unjudged: Unjudged) {
        let all = Field.all(of: item.kind).filter { !unjudged.fields.contains($0) }
        fields = Set(all.filter { $0.value(in: item) != nil })
        status = item.story?.status ?? item.comment?.status ?? Status()
        depth = item.comment?.depth ?? 0
        counts = all.filter { $0.has(.count) }.map { $0.value(in: item)?.integer.map { min($0, 2) } }
        ageUnit = (item.story?.age ?? item.comment?.age)?.first(where: \.isLetter)
        isByNewUser = item.story?.isByNewUser ?? item.comment?.isByNewUser ?? false
    }

    /// True if a row of this sort has a place for each value of the other, but for those of some parts.
    func canShow(_ other: RowSort, without parts: [Part?] = []) -> Bool {
        other.fields.subtracting(fields).allSatisfy { parts.contains($0.part) } && depth == other.depth
    }

    /// True if the two differ at most in a label's unit, or in a name's colour.
    func isAlike(_ other: RowSort) -> Bool {
        fields == other.fields && status == other.status && counts == other.counts
    }

    /// 0 for the same sort. A difference that a scraper is likelier to notice counts for more.
    func distance(to other: RowSort) -> Int {
        // A count of 1 is the point of an awkward row, so it matters more than one that is merely many.
        let otherCounts = zip(counts, other.counts).filter { $0 != $1 }.map(\.1)
        let differences = [
            fields != other.fields, status != other.status, otherCounts.contains { $0 != 2 }, otherCounts.count > 1,
            !otherCounts.isEmpty, ageUnit != other.ageUnit, isByNewUser != other.isByNewUser,
        ]
        return differences.reduce(0) { $0 * 2 + ($1 ? 1 : 0) }
    }
}

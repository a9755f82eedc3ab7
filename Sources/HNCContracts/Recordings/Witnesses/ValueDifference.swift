import HNCSupport

/// The rows on which one field differs from a pin or from the API.
///
/// People edit a few values. A change at HN touches many, or most of those that have something in common.
struct ValueDifference {
    /// No edit escapes a text twice or cuts it short, so this many such rows are enough among any number.
    private static let fewestDamaged = 2

    let example: ValuePair
    let count: Int
    let outOf: Int
    /// Set if the count is among texts of one sort.
    private(set) var sort: TextSort?
    let isSystematic: Bool

    var field: String { example.field.name }

    /// "3 of 30 rows with a link".
    var extent: String { "\(count) of \(counted(outOf, "row"))\(sort?.phrase ?? "")" }

    /// Stories and comments are pooled, so that the one story of a thread is one row among many.
    static func all(among pairs: [ValuePair], _ tolerance: Tolerance) -> [ValueDifference] {
        let byName = Dictionary(grouping: pairs, by: \.field.name)
        return byName.keys.sorted().compactMap { one(among: byName[$0] ?? [], tolerance) }
    }

    private static func one(among pairs: [ValuePair], _ tolerance: Tolerance) -> ValueDifference? {
        let differing = pairs.filter(\.differs)
        guard let first = differing.first else { return nil }
        let isSystematic = tolerance.rate(of: first.field).isExceeded(by: differing.count, of: pairs.count)
        let whole = Self(example: first, count: differing.count, outOf: pairs.count, isSystematic: isSystematic)
        if isSystematic { return whole }
        let damaged = differing.filter { $0.isEscapedTwice || $0.isCutShort }
        if damaged.count >= fewestDamaged {
            return Self(example: damaged[0], count: damaged.count, outOf: pairs.count, isSystematic: true)
        }
        return TextSort.allCases.lazy.compactMap { one(among: pairs, of: $0, tolerance) }.first ?? whole
    }

    private static func one(among pairs: [ValuePair], of sort: TextSort, _ tolerance: Tolerance) -> ValueDifference? {
        let members = pairs.filter { sort.includes($0.expected) }
        let differing = members.filter(\.differs)
        guard let first = differing.first,
            tolerance.rate(amongAlike: differing).isExceeded(by: differing.count, of: members.count)
        else { return nil }
        return Self(example: first, count: differing.count, outOf: members.count, sort: sort, isSystematic: true)
    }
}

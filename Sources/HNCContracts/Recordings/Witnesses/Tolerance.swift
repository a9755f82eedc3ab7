import HNParser

/// How much of a difference between a page and another witness people and time can explain.
package enum Tolerance: Sendable {
    /// Over days, real threads had no time change, 3% of their texts, and 1% of all else. Moderators reword 11% of the
    /// titles on the front page.
    case pin
    /// A few rows of each page are compared, so chance counts for more. Many a story is re-upped, which gives it
    /// another time in the API.
    case apiSample
    /// All of one thread, on which nobody edits an author, a time or a parent.
    case wholeThread

    /// A difference is a change at HN only if it is on more than `rows` rows, and on more than `share` of those compared.
    struct Rate {
        /// One row is enough.
        static let zero = Rate(rows: 0, share: 0)

        let rows: Int
        let share: Double

        func isExceeded(by count: Int, of total: Int) -> Bool { count > rows && Double(count) > share * Double(total) }
    }

    private static let shareOfAlike = 0.6

    func rate(of field: Field) -> Rate {
        let isTitle = field.part == .title && field.form == .text
        switch self {
        case .pin where field.form == .time: return Rate(rows: 0, share: 0.1)
        case .pin: return isTitle ? Rate(rows: 3, share: 0.4) : Rate(rows: 2, share: 0.1)
        case .apiSample where field.form == .time: return Rate(rows: 2, share: 0.75)
        case .apiSample: return isTitle ? Rate(rows: 4, share: 0.4) : Rate(rows: 3, share: 0.3)
        case .wholeThread:
            return field.form == .richText || field.part == .title ? Self.pin.rate(of: field) : .zero
        }
    }

    /// Nearly all texts of one sort changing at once is no edit, even if they are few.
    func rate(amongAlike differing: [ValuePair]) -> Rate {
        if differing.allSatisfy(\.isEscapedTwice) { return Rate(rows: 0, share: Self.shareOfAlike) }
        if self == .pin || differing.allSatisfy(\.isRespelled) { return Rate(rows: 1, share: Self.shareOfAlike) }
        return Rate(rows: 3, share: Self.shareOfAlike)
    }

    var rateOfMissingComments: Rate { self == .wholeThread ? .zero : Rate(rows: 1, share: 0.1) }
}

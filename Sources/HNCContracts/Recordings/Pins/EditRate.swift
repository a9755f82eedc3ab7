import HNParser

/// The most rows on which people's edits can explain a difference between two looks.
struct EditRate {
    /// Nearly all texts of one sort changing at once is no edit, even if they are few.
    static let withinSort = EditRate(rows: 1, share: 0.6)

    /// So many rows are always an edit.
    private let rows: Int
    private let share: Double

    /// Over days, real threads had no time change, 3% of their texts, and 1% of all else. Moderators reword 11% of the
    /// titles on the front page.
    init(of field: Field, _ value: FieldValue) {
        if case .time = value {
            self.init(rows: 0, share: 0.1)
        } else if field.part == .title, case .text = value {
            self.init(rows: 3, share: 0.4)
        } else {
            self.init(rows: 2, share: 0.1)
        }
    }

    private init(rows: Int, share: Double) {
        self.rows = rows
        self.share = share
    }

    func isExceeded(by count: Int, of total: Int) -> Bool { count > rows && Double(count) > share * Double(total) }
}

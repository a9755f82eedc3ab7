/// Where our own reading of a page is no reference. No scraper is blamed there.
package struct Doubts: Sendable {
    /// Fields that we have not found on some rows, so that a scraper's value there may well be right.
    package internal(set) var unreadFields: Set<String> = []
    /// Fields whose values make no sense, or differ from the API's.
    package internal(set) var misreadFields: Set<String> = []

    package var fields: Set<String> { unreadFields.union(misreadFields) }

    package var mayLackRows: Bool { !unreadFields.isDisjoint(with: Self.essentials) }

    /// The fields without which we leave a whole row out.
    private static let essentials: Set = ["id", "row", "title", "depth", "content"]

    func excuse(_ fault: Fault) -> Bool {
        if fault.kind == .extraRows { return mayLackRows }
        guard fault.kind == .field || fault.kind == .loss, let field = fault.allowableAs else { return false }
        return misreadFields.contains(field) || (fault.isStray && unreadFields.contains(field))
    }
}

extension ScraperResult {
    /// Without what the doubts excuse. A misread field counts as compared on no row.
    func excusing(_ doubts: Doubts) -> ScraperResult {
        var excused = self
        excused.faults.removeAll(where: doubts.excuse)
        excused.remarks.removeAll(where: doubts.excuse)
        excused.coverage = coverage.map { field in
            guard doubts.misreadFields.contains(field.name), field.rows > 0 else { return field }
            return Coverage(group: field.group, name: field.name, rows: 0, isDue: true)
        }
        return excused
    }
}

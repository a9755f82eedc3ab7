import HNModel

/// Where our own reading of a page is no reference. No scraper is blamed there.
package struct Doubts: Sendable {
    /// Fields that we have not found on some rows, so that a scraper's value there may well be right.
    private(set) var unreadFields: Set<String> = []
    /// Fields whose values make no sense, or differ from the API's.
    package private(set) var misreadFields: Set<String> = []

    /// The fields without which we leave a whole row out.
    private static let essentials: Set = ["id", "row", "title", "depth", "content"]

    init(about page: SourcePage) {
        guard let model = page.model else { return }
        for violation in Invariants().all.flatMap({ $0.violations(in: model) }) {
            unreadFields.formUnion(violation.unreadFields)
            misreadFields.formUnion(violation.misreadFields)
        }
        misreadFields.formUnion(page.apiComparison?.disputedFields ?? [])
        if misreadFields.contains("parent") { misreadFields.insert("depth") }
    }

    func excuse(_ fault: Fault) -> Bool {
        if fault.kind == .extraRows { return !unreadFields.isDisjoint(with: Self.essentials) }
        guard fault.kind == .field || fault.kind == .loss, let field = fault.allowableAs else { return false }
        return misreadFields.contains(field) || (fault.isStray && unreadFields.contains(field))
    }
}

extension SourcePage {
    package var doubts: Doubts { Doubts(about: self) }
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

/// The changes that a rehearsal makes to one page.
struct ChangeSet: Sendable {
    /// An invented change, or one of the history.
    struct Change: Sendable {
        let name: String
        /// What it alters. Two changes with one subject cannot be made together.
        let subject: String
        var risk: Risk
        /// If true, a filter may rightly keep other rows.
        var changesContent = false
        /// If true, our own parser must read the very same values as before, and not only the same rows.
        var keepsValues = false
        /// The class that it alters, as in `.score`.
        var hook: String?
        /// A selector that has none of these words finds the same as before. Nil if any may find something else.
        var tellingWords: [String]?
    }

    /// A guess at the chance that a change breaks a program. A wrong one costs starts, and changes no result.
    struct Risk: Sendable {
        static let high = 0.7
        static let middle = 0.2
        static let low = 0.04

        let usual: Double
        /// The chance for a program that is likely to rest on one of the `words`.
        var ifUsed = high
        var words: [String] = []
        /// If true, the changes of its subject tend to break a program together, or not at all.
        var predictsSiblings = false
    }

    /// What findings call the page.
    let file: String
    /// The page with no change. A fault on it is no change's.
    let base: ReferencePage
    let changes: [Change]
    /// The page with the changes at these positions. Nil if they do not touch it.
    let page: @Sendable (_ positions: [Int]) throws -> ReferencePage?

    /// The same page, which says what was done to it. Nil also if it can no longer be read.
    func namedPage(under positions: [Int]) -> ReferencePage? {
        var changed = try? page(positions)
        changed?.change = positions.map { changes[$0].name }.joined(separator: " and ")
        return changed
    }
}

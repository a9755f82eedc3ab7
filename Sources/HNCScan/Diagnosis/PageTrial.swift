import HNCSupport

/// Tries a selector on the real pages themselves, beside what it finds in the accepted markup.
struct PageTrial: Sendable {
    /// Without a twin, a selector must match if it finds most rows of the accepted pages. Pages with fewer rows than
    /// this show too little.
    private static let fewestRows = 5

    let pages: [RealPage]
    /// The project's current fixtures, which may be in a markup that the history lacks.
    let accepted: Lazy<[RealPage]>

    /// True if it finds something on any of them.
    func knows(_ search: PageSearch) throws -> Bool {
        try (pages + accepted.value).contains { try search.count(on: $0.page) > 0 }
    }

    /// Nil if it matches on each page on which it should.
    /// - Parameter fitsKnownMarkup: Whether it matches on our own pages.
    func breakage(of search: PageSearch, fitsKnownMarkup: Bool) throws -> Breakage? {
        for real in pages where try (real.isAsSent || search.selector != nil) && search.count(on: real.page) == 0 {
            let before = fitsKnownMarkup ? real.twin.value : try acceptedPage(like: real, mostlyMatching: search)
            guard let before, try search.count(on: before) > 0 else { continue }
            // A repair must also fit the other pages, which only their twins can show.
            let others = pages.filter { fitsKnownMarkup && $0.name != real.name }.compactMap { other in
                other.twin.value.map { VersionedPage(kind: other.kind, pages: [$0.bytes, other.page.bytes]) }
            }
            let own = VersionedPage(kind: real.kind, pages: [before.bytes, real.page.bytes])
            let history = MarkupHistory(changes: [.shown(on: real, hasTwin: fitsKnownMarkup)], pages: [own] + others)
            return Breakage(of: search, onFirstPageOf: history)
        }
        return nil
    }

    private func acceptedPage(like real: RealPage, mostlyMatching search: PageSearch) throws -> PageVersion? {
        guard real.rowCount >= Self.fewestRows else { return nil }
        let alike = accepted.value.filter { $0.path == real.path && $0.rowCount >= Self.fewestRows }
        return try alike.allSatisfy { try search.count(on: $0.page).isMost(of: $0.rowCount) } ? alike.first?.page : nil
    }
}

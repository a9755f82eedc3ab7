/// One selector or pattern, ready to be tried on a page.
enum PageSearch: Sendable {
    case selector(SelectorSearch)
    case pattern(PatternSearch)

    /// As it was written.
    var text: String {
        switch self {
        case .selector(let search): search.text
        case .pattern(let search): search.text
        }
    }

    /// Nil for a pattern, which finds no elements.
    var selector: SelectorSearch? {
        guard case .selector(let search) = self else { return nil }
        return search
    }

    /// How often it matches.
    func count(on page: PageVersion) throws -> Int {
        switch self {
        case .selector(let search): try search.count(on: page)
        case .pattern(let search): try search.count(on: page)
        }
    }
}

import HNCContracts
import HNMarkup
import HNModel
import HNParser

/// Writes any page in today's markup, or in a newer one that the project has accepted.
package struct AcceptedMarkup: Sendable {
    private let newMarkup: NewMarkup?

    package init(of fixtures: [SourcePage]) throws { newMarkup = try NewMarkup(of: fixtures, since: .current) }

    /// True if each row is filled into a real one, which takes a hundred times as long as writing it.
    package var isNew: Bool { newMarkup != nil }

    package func reference(for page: Page) throws -> ReferencePage {
        guard let newMarkup, newMarkup.knows(page) else { return try ReferencePage(written: PageWriter(page).html) }
        let (bytes, truth) = newMarkup.write(newMarkup.limiting(page))
        return ReferencePage(bytes: bytes, parsed: try ParsedPage(bytes, reading: newMarkup.reading), truth: truth)
    }
}

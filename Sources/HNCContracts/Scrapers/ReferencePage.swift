import HNModel
import HNParser

/// A page as a scraper would receive it from HN, with the values that it should read.
///
/// It differs from a `ParsedPage` in two ways: what a browser did to a saved copy is undone, and after a rehearsed
/// change the values are still those of the unchanged page.
package struct ReferencePage: Sendable {
    package let bytes: [UInt8]
    package let parsed: ParsedPage
    package let truth: Page

    /// What a rehearsal has done to it.
    package var change: String?

    package var kind: Page.Kind { truth.kind }

    package init(_ copy: SavedCopy) throws {
        let restored = copy.withRelativeLinks
        let parsed = try restored.map { bytes in try ParsedPage(bytes) }
        self.init(bytes: restored ?? copy.bytes, parsed: parsed ?? copy.parsed, truth: copy.parsed.page)
    }

    /// A page that we have written, and that is so as HN sends it.
    package init(written html: String) throws {
        let parsed = try ParsedPage(Array(html.utf8))
        self.init(bytes: Array(html.utf8), parsed: parsed, truth: parsed.page)
    }

    package init(bytes: [UInt8], parsed: ParsedPage, truth: Page) {
        self.bytes = bytes
        self.parsed = parsed
        self.truth = truth
    }

    /// The page as a program is given it.
    package var input: ProgramInput {
        var input = ProgramInput(bytes, route: truth.identity?.description ?? "")
        if let change { input.label += " under \(change)" }
        return input
    }

}

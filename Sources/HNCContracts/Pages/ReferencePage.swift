import HNModel
import HNParser

/// A page as a scraper would receive it from HN, with the values that it should read.
///
/// It differs from a `SourcePage` in two ways: what a browser did to a saved copy is undone, and after a rehearsed
/// change the values are still those of the unchanged page.
package struct ReferencePage: Sendable {
    package let bytes: [UInt8]
    package let parsed: ParsedPage
    package let truth: Page

    /// What a rehearsal has done to it.
    package var change: String?

    package var kind: Page.Kind { truth.kind }

    init(restoring saved: [UInt8], parsed: ParsedPage) throws {
        guard let restored = RewrittenLinks.undoingBrowser(in: saved, parsed: parsed) else {
            self.init(bytes: saved, parsed: parsed, truth: parsed.page)
            return
        }
        self.init(bytes: restored, parsed: try ParsedPage(restored, reading: parsed.reading), truth: parsed.page)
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
}

import HNModel
import HTMLDocument

/// All that the parser makes of a page: its tree, its model, and where in the tree each row was read.
///
/// `Page` is the model alone, which is what apps and goldens keep.
package struct ParsedPage: Sendable {
    package let document: Document
    package internal(set) var page = Page(kind: .other)
    package internal(set) var rows: [Row] = []
    package internal(set) var unreadRows: [UnreadRow] = []
    /// The link to the next page.
    package internal(set) var moreLink: Node?
    /// The form for a reply to an item, or that for signing in.
    package internal(set) var form: Node?
    /// Set if the page's kind is `.error`.
    package internal(set) var refusal: Refusal?
    /// What overrides our parser, and what that has found.
    package let reading: (any PageReading)?
    package private(set) var corrections: Corrections?

    package init(_ bytes: [UInt8], impliedTbody: Bool = true, reading: (any PageReading)? = nil) throws(ParseError) {
        self.reading = reading
        do {
            document = try Document(bytes, impliedTbody: impliedTbody)
        } catch {
            throw .refused(error)
        }
        if bytes.withUnsafeBufferPointer(Completeness.isWhole) {
            corrections = reading.map(corrections(by:))
            var walk = PageWalk(document, corrections: corrections, unjudged: unjudged)
            try walk.read(into: &self)
        } else {
            refusal = bytes.withUnsafeBufferPointer(ErrorPages(document).refusal(ofUnfinished:))
            page.kind = .error
            page.error = refusal?.error
        }
    }

    package var unjudged: Unjudged { reading?.unjudged ?? Unjudged() }

    /// A tool that saves a page makes all its links absolute. If the menu's are not, the rows' are as HN wrote them.
    package var mayHaveRewrittenLinks: Bool {
        let aboveRows = document.nodes.lowerBound..<(rows.first?.element ?? document.nodes.upperBound)
        return !aboveRows.contains { document.attribute(.href, of: $0, equals: "newest") }
    }

    /// The element of the first row that has this part.
    package func first(_ part: Part) -> Node? {
        rows.lazy.compactMap { $0[part] }.first
    }

    /// A first walk shows the reading where each row begins and ends.
    private func corrections(by reading: any PageReading) -> Corrections {
        var corrections = Corrections()
        reading.findRows(in: document, for: &corrections)
        var draft = self
        var walk = PageWalk(document, corrections: corrections, unjudged: unjudged)
        try? walk.read(into: &draft)
        reading.findValues(in: draft.rows + draft.unreadRows.map(\.row), of: document, for: &corrections)
        return corrections
    }
}

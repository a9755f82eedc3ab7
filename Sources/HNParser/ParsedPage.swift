import HNModel
import HTMLDocument

/// All that the parser makes of a page: its tree, its model, and where in the tree each row was read.
///
/// `Page` is the model alone, which is what apps and goldens keep.
package struct ParsedPage: Sendable {
    package let document: Document
    package internal(set) var page = Page(kind: .other)
    package internal(set) var rows: [Row] = []
    /// The link to the next page.
    package internal(set) var moreLink: Node?
    /// The form for a reply to an item, or that for signing in.
    package internal(set) var form: Node?
    /// Set if the page's kind is `.error`.
    package internal(set) var refusal: Refusal?

    package init(_ bytes: [UInt8], impliedTbody: Bool = true) throws(ParseError) {
        do {
            document = try Document(bytes, impliedTbody: impliedTbody)
        } catch {
            throw .refused(error)
        }
        if bytes.withUnsafeBufferPointer(Completeness.isWhole) {
            var walk = PageWalk(document)
            try walk.read(into: &self)
        } else {
            refusal = bytes.withUnsafeBufferPointer(ErrorPages(document).refusal(ofUnfinished:))
            page.kind = .error
            page.error = refusal?.error
        }
    }

    /// A tool that saves a page makes all its links absolute. If the menu's are not, the rows' are as HN wrote them.
    package var mayHaveRewrittenLinks: Bool {
        let aboveRows = document.nodes.lowerBound..<(rows.first?.element ?? document.nodes.upperBound)
        return !aboveRows.contains { document.attribute(.href, of: $0, equals: "newest") }
    }

    /// The element of the first row that has this part.
    package func first(_ part: Part) -> Node? {
        rows.lazy.compactMap { $0[part] }.first
    }
}

import HNModel
import HTMLDocument

/// All that the parser makes of a page: its tree, its model, and where in the tree each row was read.
///
/// `Page` is the model alone, which is what apps and goldens keep.
package struct ParsedPage: Sendable {
    package let document: Document
    package let page: Page
    package let rows: [Row]

    package init(_ bytes: [UInt8], impliedTbody: Bool = true) throws(ParseError) {
        do {
            document = try Document(bytes, impliedTbody: impliedTbody)
        } catch {
            throw .refused(error)
        }
        guard bytes.withUnsafeBufferPointer(ErrorPages.isWhole) else {
            page = ErrorPages.page(forUnfinished: document)
            rows = []
            return
        }
        var walk = PageWalk(document)
        (page, rows) = try walk.read()
    }

    /// The elements of the first row that has this part.
    package func first(_ part: Part) -> Node? {
        rows.lazy.compactMap { row in row[part] }.first
    }
}

import HNModel
import HTMLDocument

/// A page's model together with its tree, and where in that tree each row was read.
package struct Reading: Sendable {
    package let document: Document
    package var page = Page(kind: .other)
    package var rows: [Row] = []

    package init(_ bytes: [UInt8], impliedTbody: Bool = true) throws(ParseError) {
        do {
            document = try Document(bytes, impliedTbody: impliedTbody)
        } catch {
            throw .refused(error)
        }
        guard bytes.withUnsafeBufferPointer(ErrorPages.isWhole) else {
            let isEmpty = document.nodes.allSatisfy { document.isText($0) && document.bytes(of: $0).trimmed.isEmpty }
            page.kind = .error
            page.error = isEmpty ? .empty : ErrorPages.error(in: document) ?? .truncated
            return
        }
        var walk = PageWalk(document)
        (page, rows) = try walk.read()
    }
}

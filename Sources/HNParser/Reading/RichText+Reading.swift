import HNModel
import HTMLDocument

extension RichText {
    /// Reads a user's text as HN's API gives it. Nil if it is past a limit of the parser's.
    package init?(html: String) {
        guard let document = try? Document(Array("<html><body><div>\(html)</div></body></html>".utf8)),
            let top = document.first(.div, in: document.nodes)
        else { return nil }
        var reader = RichTextReader(Landmarks(document))
        defer { reader.free() }
        self = reader.read(top)
    }
}

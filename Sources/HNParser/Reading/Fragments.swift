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

package enum Entities {
    /// The text with `&amp;` and its kin as characters, and with single spaces. All else stays, tags too.
    package static func decoding(_ text: String) -> String { document(of: text)?.text(of: 0) ?? text }

    /// The same, with the text's spaces as they are.
    package static func decodingEach(in text: String) -> String {
        guard text.utf8.contains(UInt8(ascii: "&")) else { return text }
        return document(of: text)?.wholeText(of: 0) ?? text
    }

    private static func document(of text: String) -> Document? {
        try? Document(Array("<html><body><div>\(text.replacing("<", with: "&lt;"))</div></body></html>".utf8))
    }
}

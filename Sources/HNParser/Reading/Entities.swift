import HTMLDocument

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

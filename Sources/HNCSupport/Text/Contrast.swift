/// Two texts as a message shows them: in quotes, from shortly before the place where they differ.
package struct Contrast {
    private static let width = 100
    private static let lead = 30

    package let first: String
    package let second: String

    /// - Parameter ignoringSpaces: If true, a difference in whitespace is none.
    package init(_ first: String, _ second: String, ignoringSpaces: Bool = false) {
        let texts = [first, second].map { Array(Secrets.masking(quote: $0).unicodeScalars) }
        let positions = texts.map { text in
            text.indices.filter { !ignoringSpaces || !text[$0].properties.isWhitespace }
        }
        let shared = zip(positions[0], positions[1]).prefix { texts[0][$0] == texts[1][$1] }.count
        let shown = zip(texts, positions).map { text, positions in
            Self.excerpt(of: text, around: shared < positions.count ? positions[shared] : text.count)
        }
        self.first = shown[0]
        self.second = shown[1]
    }

    private static func excerpt(of text: [Unicode.Scalar], around place: Int) -> String {
        let start = place < width - lead ? 0 : place - lead
        let end = min(start + width, text.count)
        let shown = (start..<end).map { index in
            let scalar = text[index]
            if scalar == "\n" { return "\\n" }
            // What cannot be seen is spelled out where it makes the difference.
            let isUnseen =
                scalar != " " && (scalar.properties.isWhitespace || scalar.properties.isDefaultIgnorableCodePoint)
            return index == place && isUnseen ? "\\u{\(String(scalar.value, radix: 16))}" : String(scalar)
        }
        return "\"" + (start > 0 ? "…" : "") + shown.joined() + (end < text.count ? "…" : "") + "\""
    }
}

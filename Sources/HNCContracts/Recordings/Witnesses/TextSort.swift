import HNModel
import HNParser

/// Something that only some texts have. A change to how HN writes it leaves all other texts as they were.
enum TextSort: CaseIterable {
    case paragraphs, links, italics, code, escapedCharacters, nonASCII

    var phrase: String {
        switch self {
        case .paragraphs: " with several paragraphs"
        case .links: " with a link"
        case .italics: " with italics"
        case .code: " with code"
        case .escapedCharacters: " with a character that HTML escapes"
        case .nonASCII: " with a character outside ASCII"
        }
    }

    func includes(_ value: FieldValue) -> Bool {
        var blocks: [RichText.Block] = []
        if case .richText(let text) = value { blocks = text.blocks }
        switch self {
        case .paragraphs: return blocks.count > 1
        case .links: return blocks.flatMap(\.spans).contains { $0.link != nil }
        case .italics: return blocks.flatMap(\.spans).contains(where: \.isItalic)
        case .code: return blocks.contains { $0.spans.isEmpty }
        case .escapedCharacters: return value.plain.utf8.contains(where: "&<>\"'".utf8.contains)
        case .nonASCII: return value.plain.utf8.contains { $0 >= 0x80 }
        }
    }
}

extension FieldValue {
    /// Equal but for what saving or re-indenting a page does to spaces, and for how far HN shortens a link.
    package func saysTheSame(as other: FieldValue) -> Bool {
        guard self != other else { return true }
        guard case .richText(let text) = self, case .richText(let otherText) = other else { return false }
        return text.blocks.map(\.essence) == otherText.blocks.map(\.essence)
    }
}

extension RichText.Block {
    fileprivate var spans: [RichText.Span] {
        switch self {
        case .paragraph(let spans), .quote(let spans): spans
        case .code: []
        }
    }

    fileprivate var essence: Self {
        let bare = spans.compactMap { span -> RichText.Span? in
            let ink = span.text.filter { !$0.isWhitespace }
            return ink.isEmpty ? nil : RichText.Span(ink, isItalic: span.isItalic, link: span.link)
        }
        switch self {
        case .paragraph: return .paragraph(bare)
        case .quote: return .quote(bare)
        case .code: return self
        }
    }
}

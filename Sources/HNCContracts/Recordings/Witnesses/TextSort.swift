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
        let blocks = value.richText?.blocks ?? []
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

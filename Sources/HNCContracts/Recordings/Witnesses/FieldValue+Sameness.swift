import HNCBytes
import HNModel
import HNParser

extension FieldValue {
    /// Equal but for what saving or re-indenting a page does to spaces, and for how far HN shortens a link.
    package func saysTheSame(as other: FieldValue) -> Bool {
        guard self != other else { return true }
        guard case .richText(let text) = self, case .richText(let otherText) = other else { return false }
        return text.blocks.map(\.withoutSpaces) == otherText.blocks.map(\.withoutSpaces)
    }
}

extension RichText.Block {
    var spans: [RichText.Span] {
        switch self {
        case .paragraph(let spans), .quote(let spans): spans
        case .code: []
        }
    }

    fileprivate var withoutSpaces: Self {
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

extension String {
    /// Without spaces and signs, which HN may come to write otherwise.
    package var letters: [UInt8] { utf8.filter { $0.isLetter || $0.isDigit } }
}

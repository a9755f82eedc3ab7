import HNModel

/// A field's value. The case says how a scraper may spell it.
package enum FieldValue: Sendable, Equatable {
    case number(Int)
    /// HN writes 0 as "discuss".
    case commentCount(Int)
    /// Older pages give it as the width of a spacer image.
    case depth(Int)
    /// The page gives it as the end of a link.
    case itemID(Int)
    /// Unix seconds.
    case time(Int)
    case link(String)
    case text(String)
    case richText(RichText)
    /// A secret, which no message shows.
    case token(String)

    /// The value as a line of text.
    package var plain: String {
        switch self {
        case .number(let value), .commentCount(let value), .depth(let value), .itemID(let value), .time(let value):
            String(value)
        case .link(let text), .text(let text), .token(let text): text
        case .richText(let text): text.plain
        }
    }

    package var richText: RichText? {
        guard case .richText(let text) = self else { return nil }
        return text
    }

    package var integer: Int? {
        switch self {
        case .number(let value), .commentCount(let value), .depth(let value), .itemID(let value), .time(let value):
            value
        case .link, .text, .richText, .token: nil
        }
    }
}

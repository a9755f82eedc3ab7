import HNModel

/// Reads HN pages. It is tolerant, so that it still reads a page after most markup changes.
public enum PageParser {
    /// Parses a page's UTF-8. An error page, an empty body or half a page gives a `Page` of kind `.error`.
    public static func parse(_ bytes: [UInt8]) throws(ParseError) -> Page { try ParsedPage(bytes).page }

    public static func parse(_ html: String) throws(ParseError) -> Page { try parse(Array(html.utf8)) }
}

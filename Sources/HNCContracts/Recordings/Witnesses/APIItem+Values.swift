import HNModel
import HNParser

/// An item's values, in the form in which a page has them.
extension APIItem {
    /// False for what a page hides, or shows in other words.
    package var isShown: Bool {
        !(dead ?? false) && !(deleted ?? false) && !["[delayed]", "[flagged]", "[dead]"].contains(text)
    }

    var richText: RichText? { RichText(apiText: text) }
}

extension RichText {
    /// Nil for a text that is absent or blank.
    init?(apiText: String?) {
        guard let text = apiText.flatMap(RichText.init(html:)), !text.plain.isEmpty else { return nil }
        self = text
    }
}

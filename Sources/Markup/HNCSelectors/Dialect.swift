import HTMLDocument

/// A language of selectors. A new one is a case here and a type that conforms to `Query`.
package enum Dialect: String, CaseIterable, Sendable {
    /// The default. It also takes XPath, and parsel's `::text` and `::attr(…)`, which CSS cannot be taken for.
    case css
    /// Scrapy's: its CSS, and XPath.
    case parsel
    case xpath
    /// Also SwiftSoup's.
    case jsoup

    /// A selector of another dialect gets an error that names it.
    package func compile(_ source: String) throws(SelectorError) -> any Query {
        do {
            return try read(source)
        } catch {
            let other = [Dialect.css, .jsoup, .parsel].lazy.compactMap { dialect in try? dialect.read(source) }.first
            var refusal = error
            refusal.advice = other.map { query in
                "It reads as \(query.dialect.title). For that, set the dialect to \"\(query.dialect.rawValue)\"."
            }
            throw refusal
        }
    }

    private var title: String {
        switch self {
        case .css: "CSS"
        case .parsel: "parsel's CSS"
        case .xpath: "XPath"
        case .jsoup: "a selector of jsoup and SwiftSoup"
        }
    }

    private func read(_ source: String) throws(SelectorError) -> any Query {
        let parts = SelectorParts(source)
        switch self {
        case .xpath: return try XPathQuery(source)
        case .jsoup: return try JsoupQuery(source)
        case .css, .parsel:
            if parts.readsAsXPath { return try XPathQuery(source) }
            if self == .parsel || ParselQuery.selectsValues(parts) { return try ParselQuery(source) }
            return try CSSSelector(source)
        }
    }
}

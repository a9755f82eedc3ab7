import HNCSelectors
import HTMLDocument

/// A selector from source code, in a form that can run on a whole page. See `GeneralSelector`.
struct SelectorSearch: PageSearch {
    /// The most lenient reading, since the library that runs the selector is not known.
    private static let grammar = {
        var grammar = SelectorGrammar()
        grammar.hasCaseBlindClasses = true
        grammar.hasExtensions = true
        return grammar
    }()

    let text: String
    let tree: TreeKind
    private let query: any Query

    /// Nil if it is a selector in no dialect.
    /// - Parameter tree: With none, a browser's if the selector names `tbody`.
    init?(_ text: String, tree: TreeKind? = nil) {
        let general = GeneralSelector(of: text)
        let query: (any Query)? =
            if general.isXPath {
                try? Dialect.xpath.compile(general.text)
            } else {
                Self.css(general.text) ?? (try? Dialect.jsoup.compile(general.text))
            }
        guard let query else { return nil }
        self.text = text
        self.query = query
        self.tree = tree ?? (text.contains(literal: "tbody") ? .browser : .plain)
    }

    /// Nil also for `[href~=user]`, which is jsoup's pattern. People quote a value in CSS.
    private static func css(_ text: String) -> CSSSelector? {
        let hasPattern = text.contains(literal: "~=") && !text.contains(anyOf: ["~='", "~=\""])
        return hasPattern ? nil : try? CSSSelector(text, grammar: grammar)
    }

    /// In page order. A text or an attribute counts as the element that has it.
    func elements(on page: PageVersion, in otherTree: TreeKind? = nil) throws -> [Node] {
        let document = try page.document(otherTree ?? tree)
        let nodes = try query.matches(in: document).map(\.node)
        guard query.dialect == .xpath else { return nodes }
        return Set(nodes.map { node in document.isText(node) ? document.parent(of: node) ?? 0 : node }).sorted()
    }

    func count(on page: PageVersion) throws -> Int { try elements(on: page).count }
}

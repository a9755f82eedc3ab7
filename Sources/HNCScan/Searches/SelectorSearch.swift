import HNCSelectors
import HTMLDocument

/// A selector from source code, in a form that can run on a whole page. See `GeneralSelector`.
struct SelectorSearch: Sendable {
    let text: String
    let tree: TreeKind
    let setting: SearchSetting
    /// Conditions that our pages cannot meet, such as a class of the user's own.
    let untried: Set<String>
    private let query: any Query

    /// Nil if it is a selector in no dialect.
    /// - Parameter tree: With none, a browser's if the selector names `tbody`.
    init?(_ text: String, in setting: SearchSetting, without untried: Set<String> = [], tree: TreeKind? = nil) {
        let general = GeneralSelector(of: text, in: setting, without: untried)
        let query: (any Query)? =
            if general.isXPath {
                try? Dialect.xpath.compile(general.text)
            } else {
                Self.css(general.text, in: setting) ?? (try? Dialect.jsoup.compile(general.text))
            }
        guard let query else { return nil }
        self.text = text
        self.setting = setting
        self.untried = untried
        self.query = query
        self.tree = tree ?? (text.contains(literal: "tbody") ? .browser : .plain)
    }

    /// Another selector, run in the same way.
    func with(_ other: String) -> SelectorSearch? { SelectorSearch(other, in: setting, without: untried, tree: tree) }

    /// Nil also for `[href~=user]`, which is jsoup's pattern. People quote a value in CSS.
    private static func css(_ text: String, in setting: SearchSetting) -> CSSSelector? {
        var grammar = SelectorGrammar()
        grammar.hasCaseBlindClasses = setting.features.contains(.classesInAnyCase)
        grammar.hasExtensions = true
        let hasPattern = text.contains(literal: "~=") && !text.contains(anyOf: ["~='", "~=\""])
        return hasPattern ? nil : try? CSSSelector(text, grammar: grammar)
    }

    /// In page order. A text or an attribute counts as the element that has it.
    func elements(on page: PageVersion, in otherTree: TreeKind? = nil) throws -> [Node] {
        let document = try page.document(otherTree ?? tree)
        let frame = setting.start == .page ? [] : try page.frame(otherTree ?? tree)
        let nodes = try query.matches(in: document).map(\.node).filter { node in
            !frame.contains { $0.contains(node) }
        }
        guard query.dialect == .xpath else { return nodes }
        return Set(nodes.map { node in document.isText(node) ? document.parent(of: node) ?? 0 : node }).sorted()
    }

    func count(on page: PageVersion) throws -> Int { try elements(on: page).count }
}

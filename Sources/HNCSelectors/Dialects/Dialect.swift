import HNCSupport
import HTMLDocument

/// A language of selectors. A new one is a case here and a type that conforms to `Query`.
package enum Dialect: String, CaseIterable, Sendable {
    /// The default. It also takes XPath, and parsel's `::text` and `::attr(…)`, which CSS cannot be taken for.
    case css
    /// Scrapy's: its CSS, and XPath.
    case parsel
    case xpath
    case jsoup
    /// jsoup's, without what SwiftSoup cannot run.
    case swiftsoup

    /// A selector of another dialect gets an error that names it.
    package func compile(_ source: String) throws(SelectorError) -> any Query {
        do {
            return try read(source)
        } catch {
            let other = [Dialect.css, .jsoup, .parsel].lazy.compactMap { try? $0.read(source) }.first
            var refusal = error
            refusal.advice = other.map { query in
                "It reads as \(query.dialect.title). For that, set the dialect to \"\(query.dialect.rawValue)\"."
            }
            throw refusal
        }
    }

    var isJsoups: Bool { self == .jsoup || self == .swiftsoup }

    /// What the dialect takes of a selector, and some of its libraries do not. Nil if they all do.
    func caveat(about source: String) -> String? {
        guard !SelectorParts(source).readsAsXPath || isJsoups else { return nil }
        return Caveat.all.first { caveat in
            caveat.dialects.contains(self) && (try? caveat.pattern?.isFound(in: source)) == true
        }?.text
    }

    private var title: String {
        switch self {
        case .css: "CSS"
        case .parsel: "parsel's CSS"
        case .xpath: "XPath"
        case .jsoup, .swiftsoup: "a selector of jsoup and SwiftSoup"
        }
    }

    private func read(_ source: String) throws(SelectorError) -> any Query {
        let parts = SelectorParts(source)
        switch self {
        case .xpath: return try XPathQuery(source)
        case .jsoup: return try JsoupQuery(source)
        case .swiftsoup:
            if let caveat = caveat(about: source) { throw SelectorError(column: 1, reason: caveat, source: source) }
            return try JsoupQuery(source)
        case .css, .parsel:
            if parts.readsAsXPath { return try XPathQuery(source) }
            if self == .parsel || ParselQuery.selectsValues(parts) { return try ParselQuery(source) }
            return try CSSSelector(source)
        }
    }
}

/// Something that a dialect's grammar has, and that one of its libraries refuses or misreads.
private struct Caveat: Sendable {
    static let all = [
        Caveat(
            in: [.css, .parsel], #"\[[^\]"']*=\s*-?\d"#, "browsers, soupsieve and parsel refuse a number without quotes"
        ),
        Caveat(in: [.parsel], #":not\([^()]*,"#, "parsel refuses a list inside :not(); write one :not() for each"),
        Caveat(in: [.parsel], #":nth-(last-)?child\([^()]*\sof\s"#, "parsel refuses \"of\" inside :nth-child()"),
        Caveat(
            in: [.parsel], #"(^|[\s>+~,])\*?([.#][\w-]+|\[[^\]]*\])*:[\w-]+-of-type"#,
            "parsel refuses the -of-type tests without a tag name"),
        Caveat(in: [.jsoup, .swiftsoup], #":is\("#, "SwiftSoup and jsoup 1.15 throw on :is()"),
        Caveat(
            in: [.jsoup, .swiftsoup], #":has\(\s*\+"#, "SwiftSoup, and jsoup before 1.18.1, find nothing for :has(+ …)"),
        Caveat(
            in: [.jsoup, .swiftsoup], #":has\(\s*[>~]"#,
            "SwiftSoup finds nothing for a combinator at the start of :has()"),
        Caveat(in: [.jsoup, .swiftsoup], #":(contains|matches)Whole"#, "SwiftSoup throws on the WholeText tests"),
    ]

    let dialects: [Dialect]
    let pattern: Pattern?
    let text: String

    private init(in dialects: [Dialect], _ pattern: String, _ text: String) {
        self.dialects = dialects
        self.pattern = try? Pattern(pattern)
        self.text = text
    }
}

import HNCBytes
import HNCSelectors

/// A library that runs selectors, and what it reads otherwise than a browser does.
struct Library: Sendable {
    /// What not every library reads alike.
    struct Features: OptionSet, Hashable, Sendable {
        static let negation = Features(rawValue: 1 << 0)
        /// `:not(:first-child)`.
        static let negatedPosition = Features(rawValue: 1 << 1)
        static let has = Features(rawValue: 1 << 2)
        /// Two tests of attributes, or a class after one.
        static let severalAttributes = Features(rawValue: 1 << 3)
        /// XPath's functions, operators and axes.
        static let functions = Features(rawValue: 1 << 4)
        /// `.c5a` finds `class="c5A"`.
        static let classesInAnyCase = Features(rawValue: 1 << 5)
        /// It has a call that takes a selector, to put in the place of one that takes a name.
        static let selectorCalls = Features(rawValue: 1 << 6)
        static let all = Features(rawValue: .max)

        let rawValue: UInt8

        init(rawValue: UInt8) { self.rawValue = rawValue }

        /// Those that a selector uses.
        init(of selector: String) {
            guard !SelectorParts(selector).readsAsXPath else {
                self = selector.contains(anyOf: ["(", " and ", "::"]) ? .functions : []
                return
            }
            let afterAttribute = selector.drop { $0 != "]" }
            self = afterAttribute.contains("[") || afterAttribute.contains("].") ? .severalAttributes : []
            if selector.contains(literal: ":not(") { insert(.negation) }
            if selector.contains(literal: ":not(:") { insert(.negatedPosition) }
            if selector.contains(literal: ":has(") { insert(.has) }
        }
    }

    private static let all = [
        Library("a browser", in: [.javaScript, .style], signs: ["document.", "window."], lacks: []),
        Library("a driven browser", in: [], signs: ["selenium", "playwright", "puppeteer", "webdriver"], lacks: []),
        Library("cheerio", in: [.javaScript], signs: ["cheerio"], lacks: [.classesInAnyCase]),
        Library("soupsieve", in: [.python], signs: ["beautifulsoup"], lacks: [.classesInAnyCase]),
        Library("gazpacho", in: [], signs: ["gazpacho"], lacks: [.selectorCalls, .classesInAnyCase]),
        Library("parsel", in: [.python], signs: ["scrapy", "parsel", "cssselect"], lacks: [.has, .classesInAnyCase]),
        Library("Nokogiri", in: [.ruby], signs: ["nokogiri"], lacks: [.has, .classesInAnyCase]),
        Library("jsoup", in: [.jvm], signs: ["jsoup"], lacks: [.has]),
        Library("SwiftSoup", in: [.swift], signs: ["swiftsoup"], lacks: [.has]),
        Library("Kanna", in: [.swift], signs: ["kanna"], lacks: [.has, .severalAttributes, .classesInAnyCase]),
        Library("goquery", in: [.go], signs: ["goquery", "colly"], lacks: [.has, .classesInAnyCase]),
        Library("Dart's html", in: [.dart], signs: ["package:html"], lacks: [.has, .classesInAnyCase]),
        Library("Symfony", in: [.php], signs: ["crawler"], lacks: [.has, .negatedPosition, .classesInAnyCase]),
        Library(
            "simple_html_dom", in: [.php], signs: ["_get_html", "simple_html", "simplehtml"],
            lacks: [.negation, .negatedPosition, .has]),
    ]

    let name: String
    /// Empty if it counts only in a file that names it.
    private let families: [Language.Family]
    private let signs: WordFinder
    private let features: Features

    private init(_ name: String, in families: [Language.Family], signs: [String], lacks: Features) {
        self.name = name
        self.families = families
        self.signs = WordFinder(signs)
        features = Features.all.subtracting(lacks)
    }

    /// What all the libraries read alike that a file may use: those that it names, or else those of its language, or else
    /// any. Letter case counts only if it does for all of them.
    static func features(in source: [UInt8], of family: Language.Family) -> Features {
        let own = all.filter { $0.families.contains(family) }
        let named = (own + all.filter(\.families.isEmpty)).filter { $0.signs.isFound(in: source) }
        let possible = [named, own].first { !$0.isEmpty } ?? all
        let shared = possible.reduce(Features.all) { shared, library in shared.intersection(library.features) }
        let isLenient = possible.contains { $0.features.contains(.classesInAnyCase) }
        return isLenient ? shared.union(.classesInAnyCase) : shared
    }
}

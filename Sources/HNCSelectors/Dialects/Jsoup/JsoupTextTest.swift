import HNCSupport
import HTMLDocument

/// One of jsoup's pseudo-classes that look at an element's text, such as `:containsOwn(hide)`.
struct JsoupTextTest: Sendable {
    /// How the argument is sought.
    enum Search {
        /// In any letter case.
        case words
        case exact
        case pattern
    }

    /// In lower case.
    static let byName: [String: JsoupTextTest] = [
        "contains": Self(.words, in: JsoupText.all), "containsown": Self(.words, in: JsoupText.own),
        "containswholetext": Self(.exact, in: JsoupText.whole), "containsdata": Self(.words, in: JsoupText.data),
        "containswholeowntext": Self(.exact, in: JsoupText.wholeOwn),
        "matches": Self(.pattern, in: JsoupText.all), "matchesown": Self(.pattern, in: JsoupText.own),
        "matcheswholetext": Self(.pattern, in: JsoupText.whole),
        "matcheswholeowntext": Self(.pattern, in: JsoupText.wholeOwn),
    ]

    private let search: Search
    private let text: @Sendable (Node, Document) -> String

    private init(_ search: Search, in text: @escaping @Sendable (Node, Document) -> String) {
        self.search = search
        self.text = text
    }

    func condition(for argument: String) throws -> Condition {
        guard !argument.isEmpty else { throw InputError("expected a text to look for") }
        switch search {
        case .words:
            let wanted = JsoupText.normalised(Self.unescaped(argument)).lowercased()
            return .test { node, document in text(node, document).lowercased().contains(literal: wanted) }
        case .exact:
            let wanted = Self.unescaped(argument)
            return .test { node, document in text(node, document).contains(literal: wanted) }
        case .pattern:
            let pattern = try Pattern(argument)
            return .test { node, document in try pattern.isFound(in: text(node, document)) }
        }
    }

    private static func unescaped(_ text: String) -> String {
        var isEscaped = false
        return text.filter { character in
            isEscaped = character == "\\" && !isEscaped
            return !isEscaped
        }
    }
}

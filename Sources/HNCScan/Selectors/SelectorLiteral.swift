/// What a literal asks of a page. Equal ones are judged once, wherever they stand.
struct SelectorLiteral: Hashable, Sendable {
    enum Form: Hashable, Sendable {
        /// CSS of any dialect, or XPath.
        case selector
        /// A class or an id alone, as in `class_="hnuser"`, with the selector that the code makes of it.
        case name(selector: String)
        /// A piece of markup or a regular expression, sought in the page's text.
        case pattern
    }

    let form: Form
    let text: String
    var setting = SearchSetting()

    /// The text, or the selector that the code makes of a bare name.
    var selector: String {
        if case .name(let selector) = form { selector } else { text }
    }

    /// For a person.
    var shown: String { text.showingInterpolations }
}

/// What the code around a selector tells of how it is run.
struct SearchSetting: Hashable, Sendable {
    enum Start: Hashable, Sendable {
        case page
        /// Somewhere inside a story or a comment.
        case row
        /// The same, and only the children of that element are tried.
        case parent
    }

    var features = Library.Features.all
    var start = Start.page
    /// For a selector that opens with a child step: the classes of HN's wrappers that its file never names, and from
    /// which it therefore cannot start.
    var unknownWrappers: [String] = []
    var isStyle = false
}

extension String {
    var showingInterpolations: String {
        unicodeScalars.map { $0.value == UInt8.interpolation ? "…" : "\($0)" }.joined()
    }

    var hasInterpolation: Bool { utf8.contains(.interpolation) }
}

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

    /// For a person.
    var shown: String { text.showingInterpolations }
}

extension String {
    var showingInterpolations: String {
        unicodeScalars.map { scalar in scalar.value == UInt8.interpolation ? "…" : "\(scalar)" }.joined()
    }

    var hasInterpolation: Bool { utf8.contains(.interpolation) }
}

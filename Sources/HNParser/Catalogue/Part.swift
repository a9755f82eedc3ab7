/// An element of a row that the parser reads something from.
///
/// A `Field` is a value, and a part is where it stands: the title and the URL are two fields of one part. Profiles
/// store a part's name, so a case is never renamed. A `Row` has room for 16.
package enum Part: Int, CaseIterable, Sendable {
    case row, title, site, score, author
    /// The element that carries the timestamp.
    case age
    case ageLink, commentsLink, voteLink, indent, text
    /// What holds a comment's text and its reply link.
    case body
    /// The row below a story's title.
    case subtext
    /// The image whose width indents a comment.
    case spacer

    package init?(name: String) {
        guard let index = Self.names.firstIndex(of: name) else { return nil }
        self.init(rawValue: index)
    }

    package var name: String { Self.names[rawValue] }

    /// The classes by which HN marks the part, or once did. The parser has other signs too.
    var classes: [String] {
        switch self {
        case .row: ["athing"]
        case .site: ["sitebit", "sitestr"]
        case .score: ["score"]
        case .author: ["hnuser"]
        case .age: ["age"]
        case .indent: ["ind"]
        case .text: ["commtext"]
        case .body: ["comment"]
        case .title, .ageLink, .commentsLink, .voteLink, .subtext, .spacer: []
        }
    }

    /// The attributes of the part whose format scrapers depend on.
    var dataAttributes: [DataAttribute] {
        switch self {
        case .age:
            [
                DataAttribute("title of .age", .title, of: self, shape: .digitWidths),
                DataAttribute("timestamp of the profile", .timestamp, of: self, shape: .digitWidths),
            ]
        case .indent: [DataAttribute("indent attribute", .indent, of: self, shape: .numbers)]
        case .author: [DataAttribute("author link", .href, of: self, shape: .route)]
        case .ageLink: [DataAttribute("age link", .href, of: self, shape: .route)]
        case .commentsLink: [DataAttribute("comments link", .href, of: self, shape: .route, isOnEveryRow: false)]
        case .row, .title, .site, .score, .voteLink, .text, .body, .subtext, .spacer: []
        }
    }

    private static let names = allCases.map(String.init(describing:))
}

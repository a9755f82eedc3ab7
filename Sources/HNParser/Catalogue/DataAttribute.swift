import HTMLDocument

/// An attribute that holds data, so that a change of its format breaks scrapers while every selector still matches.
package struct DataAttribute: Hashable, Sendable {
    /// Those that count for the row that they stand in.
    package static let ofRows = Part.allCases.flatMap(\.dataAttributes)

    // These have a region of their own, since healthy pages may lack them altogether.
    package static let voteAddress = Self("vote address", .href, of: .voteLink, shape: .action)
    package static let spacerWidth = Self("spacer image's width", .width, of: .spacer, shape: .numbers)
    package static let moreAddress = Self("More link's address", .href, of: nil, shape: .paging)
    package static let parentAddress = Self("parent link", .href, of: nil, shape: .route)
    package static let replyCount = Self("n attribute", .n, of: nil, shape: .numbers)
    package static let fadeClass = Self("fade class", .class, of: .text, shape: .numbers)

    package static let all = ofRows + [voteAddress, spacerWidth, moreAddress, parentAddress, replyCount, fadeClass]

    /// What profiles and findings call it.
    package let name: String
    package let attribute: Name
    /// Nil for an element outside the rows.
    package let part: Part?
    package let shape: ShapeTable.Style
    /// False if healthy rows often lack it, so that only its format is guarded.
    package let isOnEveryRow: Bool

    init(_ name: String, _ attribute: Name, of part: Part?, shape: ShapeTable.Style, isOnEveryRow: Bool = true) {
        self.name = name
        self.attribute = attribute
        self.part = part
        self.shape = shape
        self.isOnEveryRow = isOnEveryRow
    }

    package static func == (left: Self, right: Self) -> Bool { left.name == right.name }

    package func hash(into hasher: inout Hasher) { hasher.combine(attribute.number) }

    package static func named(_ name: String) -> Self? {
        all.first { $0.name == name }
    }
}

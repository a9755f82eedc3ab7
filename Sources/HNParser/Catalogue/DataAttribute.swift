import HTMLDocument

/// An attribute that holds data, so that a change of its format breaks scrapers while every selector still matches.
package struct DataAttribute: Hashable, Sendable {
    package static let all = Part.allCases.flatMap(\.dataAttributes)

    /// What profiles and findings call it.
    package let name: String
    package let attribute: Name
    package let part: Part
    package let shape: ShapeTable.Style
    /// False if healthy rows often lack it, so that only its format is guarded.
    package let isOnEveryRow: Bool

    init(_ name: String, _ attribute: Name, of part: Part, shape: ShapeTable.Style, isOnEveryRow: Bool = true) {
        self.name = name
        self.attribute = attribute
        self.part = part
        self.shape = shape
        self.isOnEveryRow = isOnEveryRow
    }

    package static func named(_ name: String) -> Self? {
        all.first { attribute in attribute.name == name }
    }
}

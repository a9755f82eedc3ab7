/// Something that happened at a place in a sequence of pages.
package struct DatedEvent: Sendable, Equatable, Encodable {
    /// The page's name, which usually holds its date.
    package let label: String
    /// From 0 (the first page) to 1 (the last).
    package let position: Double
    package let severity: Finding.Severity
    package var text: String
    /// The page's day, as in `2022-01-31`, if it is known.
    package let date: String?

    package init(label: String, position: Double, severity: Finding.Severity, text: String, date: String? = nil) {
        self.date = date
        self.label = label
        self.position = position
        self.severity = severity
        self.text = text
    }
}

/// A label on the axis of a sequence of pages.
package struct Tick: Sendable, Equatable {
    package let label: String
    /// From 0 to 1.
    package let position: Double

    package init(_ label: String, position: Double) {
        self.label = label
        self.position = position
    }
}

package struct Graph: Sendable, Equatable, Encodable {
    package struct Edge: Sendable, Hashable, Encodable {
        /// Positions in `nodes`.
        package let from: Int
        package let to: Int
        package let isViolation: Bool

        package init(from: Int, to: Int, isViolation: Bool) {
            self.from = from
            self.to = to
            self.isViolation = isViolation
        }
    }

    package let nodes: [String]
    package let edges: [Edge]

    package init(nodes: [String], edges: [Edge]) {
        self.nodes = nodes
        self.edges = edges
    }
}

/// A screenshot, which only the HTML report shows.
package struct Picture: Sendable, Equatable {
    package let caption: String
    /// In Base64.
    package let jpeg: String

    package init(_ caption: String, jpeg: String) {
        self.caption = caption
        self.jpeg = jpeg
    }
}

/// A row of a page before and after a change of the markup. It holds no markup, so a report can show it safely.
package struct ChangedRow: Sendable, Equatable {
    package struct Attribute: Sendable, Equatable {
        package let name: String
        package let value: String

        package init(name: String, value: String) {
            self.name = name
            self.value = value
        }
    }

    package struct Element: Sendable, Equatable {
        package let name: String
        package let attributes: [Attribute]
        package let children: [Piece]
        /// True if the other row has no such element.
        package let isChanged: Bool

        package init(name: String, attributes: [Attribute], children: [Piece], isChanged: Bool) {
            self.name = name
            self.attributes = attributes
            self.children = children
            self.isChanged = isChanged
        }
    }

    package enum Piece: Sendable, Equatable {
        case element(Element)
        case text(String)
    }

    /// Empty if no earlier page has such a row.
    package let before: [Piece]
    package let now: [Piece]
    /// Of a change in the history. Later ones may have changed the row again.
    package var day: String?

    package init(before: [Piece], now: [Piece]) {
        self.before = before
        self.now = now
    }
}

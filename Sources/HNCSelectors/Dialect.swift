import HTMLDocument

/// A language of selectors. A new one is a case here and a type that conforms to `Query`.
package enum Dialect: String, CaseIterable, Sendable {
    case css

    package func compile(_ source: String) throws -> any Query {
        switch self {
        case .css: try CSSSelector(source)
        }
    }
}

import HTMLDocument

public enum ParseError: Error, Equatable, CustomStringConvertible {
    /// The bytes are not UTF-8 HTML, or exceed a limit.
    case refused(DocumentError)
    /// A whole page that is no known HN page.
    case unknownPage

    public var description: String {
        switch self {
        case .refused(let cause): cause.description
        case .unknownPage: "it is a whole page, but no known HN page"
        }
    }
}

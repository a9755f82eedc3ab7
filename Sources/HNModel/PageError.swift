/// Why a reply holds no page.
public enum PageError: String, Sendable, Codable {
    case throttled, blocked, challenge, outage, notFound, empty, truncated

    package var explanation: String {
        switch self {
        case .throttled: "it is HN's throttle page"
        case .blocked: "it is a block page"
        case .challenge: "it is a challenge page"
        case .outage: "it is an outage page"
        case .notFound: "HN has no such item, user or route"
        case .empty: "the body is empty"
        case .truncated: "the body is cut short (neither it nor its outer table is closed)"
        }
    }
}

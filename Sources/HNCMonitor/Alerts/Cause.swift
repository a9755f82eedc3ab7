/// What people are told of. The raw value is the `event` of the plain webhook.
enum Event: String, Sendable, Codable, CaseIterable {
    case broken
    /// A scraper fails on the fixtures too.
    case setup
    /// No run could look for too long.
    case blind
    case recovered

    func headline(_ impact: Impact?) -> String {
        switch self {
        case .broken: (impact ?? .unknown).headline
        case .setup: "A scraper is not set up: it fails on the fixtures too"
        case .blind: "hncontract cannot see Hacker News"
        case .recovered: "Hacker News checks pass again"
        }
    }
}

/// One reason for an alert, which is told once and stands until it is seen to end.
struct Cause: Sendable, Equatable, Codable {
    static func key(ofUnseen route: String) -> String { "blind \(route)" }

    /// The key of an alert whose causes are not known, as that of an issue without a record.
    static func unknownKey(for event: Event) -> String { event == .blind ? key(ofUnseen: "unknown") : "unknown" }

    let event: Event
    /// Where it was seen. A check of no route has the empty one.
    var routes: Set<String>
    /// What a message says of it. The record keeps only a few of these.
    var line: String?
    var impact = Impact.unknown
    /// Of the monitor that last saw it.
    var scope = MonitorScope()
}

/// Whether a change at HN reaches the user's own code. The gravest comes first.
enum Impact: String, Sendable, Codable, CaseIterable {
    /// A declared scraper or a scanned line fails.
    case affected
    /// None is declared, or some was only read, or could not be judged on these pages.
    case unknown
    /// It was run on the new pages, and gave the right values.
    case unaffected

    static func gravest(of impacts: [Impact]) -> Impact {
        allCases.first(where: impacts.contains) ?? .unknown
    }

    var headline: String {
        switch self {
        case .affected: "Hacker News changed, and your code is affected"
        case .unknown: "Hacker News changed, and it is not known whether your code is affected"
        case .unaffected: "Hacker News changed, but no declared scraper or scanned line is affected"
        }
    }
}

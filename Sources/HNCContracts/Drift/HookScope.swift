/// One aspect of a `Region`: the unit in which a page is compared with a profile.
enum HookScope: Hashable, Sendable {
    /// Who sees a row's links. They differ by route, and for a reader who is signed in.
    struct Audience: Hashable, Sendable {
        let path: String
        let isSignedIn: Bool
    }

    /// Classes, ids and data attributes.
    case markup(Region)
    /// Attributes such as `align` and `colspan`.
    case layout(Region)
    /// Where the links lead. Those of the header and footer are the same for every audience.
    case links(Region, Audience?)

    /// Only a page whose links are all absolute has it, as a browser's copy does.
    static let absoluteLinks = links(.frame, nil)

    /// One byte, since a timeline looks up every scope of every page.
    func hash(into hasher: inout Hasher) { hasher.combine(region) }

    var region: Region {
        switch self {
        case .markup(let region), .layout(let region), .links(let region, _): region
        }
    }

    /// Layout and links are worth a note, never an error.
    var isCosmetic: Bool {
        switch self {
        case .markup: false
        case .layout, .links: true
        }
    }

    /// Scrapers count the links below a story's title, so one that goes moves the rest.
    var isLossAnError: Bool {
        guard case .links(.storyRow, _) = self else { return !isCosmetic }
        return true
    }

    /// What findings and stored profiles call it.
    var name: String {
        switch self {
        case .markup(let region): region.rawValue
        case .layout(let region): "layout of \(region.rawValue)"
        case .links(let region, nil): "links of \(region.rawValue)"
        case .links(let region, let audience?):
            "links of \(region.rawValue) on \(audience.path)" + (audience.isSignedIn ? ", signed in" : "")
        }
    }
}

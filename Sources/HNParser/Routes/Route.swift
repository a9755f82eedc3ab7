import HNModel

/// An address on HN without its host, such as `news` or `item?id=1`. It answers from the table in `Routes`.
package struct Route: Sendable, Hashable, CustomStringConvertible {
    package struct Traits: OptionSet, Sendable {
        /// The first page always has rows.
        package static let neverEmpty = Traits(rawValue: 1 << 0)
        /// A list of the whole site, which is mostly stories with a comments link.
        package static let mainList: Traits = [Traits(rawValue: 1 << 1), neverEmpty]
        /// The header of every page links to it.
        package static let inMenu = Traits(rawValue: 1 << 2)
        /// Requesting it may change something, so we never do.
        package static let action = Traits(rawValue: 1 << 3)
        /// An action that shows a form, which a user may save and record.
        package static let form = Traits(rawValue: 1 << 4)
        /// Whether a row links to it depends on the item's age or state, or on who is reading.
        package static let linkedSometimes = Traits(rawValue: 1 << 5)

        package let rawValue: Int

        package init(rawValue: Int) { self.rawValue = rawValue }
    }

    /// What a live check fetches unless it is told otherwise.
    package static let monitored = ["news", "newest", "best", "ask", "show", "jobs"].map(Route.init(_:))

    private static let tokenNames: Set = ["auth", "hmac", "fnid"]

    /// The part before the query.
    package let path: String
    /// With its question mark, or empty.
    package let query: String

    /// Takes a route exactly as a page or a recording names it.
    package init(_ route: String) {
        path = String(route.prefix { character in character != "?" })
        query = String(route.dropFirst(path.count))
    }

    /// Takes what people type: `Top`, `/item?id=1` or a whole HN address.
    package init(typed: String) {
        var text = typed.prefix { character in character != "#" }
        if text.hasPrefix(Link.origin) { text = text.dropFirst(Link.origin.count) }
        if text.hasPrefix("/") { text = text.dropFirst() }
        let written = Route(String(text))
        let path = written.path.lowercased()
        self.path = Routes.aliases[path] ?? path
        query = written.query
    }

    package var description: String { path + query }

    /// The kind of page that the route shows, if we know.
    package var kind: Page.Kind? {
        if parameters["comments"] == "t" { return .comments }
        return Routes.table[path]?.kind
    }

    /// The values are as written, not decoded.
    package var parameters: [String: String] {
        var parameters: [String: String] = [:]
        for pair in query.dropFirst().split(separator: "&") {
            let name = pair.prefix { character in character != "=" }
            parameters[String(name)] = parameters[String(name)] ?? String(pair.dropFirst(name.count + 1))
        }
        return parameters
    }

    package func has(_ traits: Traits) -> Bool { Routes.table[path]?.traits.contains(traits) ?? false }

    /// The list of the Firebase API that holds this page's stories.
    package var apiList: String? { query.isEmpty ? Routes.table[path]?.apiList : nil }

    package static var apiLists: [String] { Routes.table.values.compactMap(\.apiList) }

    /// True for a route that may change something, or that carries a token.
    package var isAction: Bool {
        let carriesToken = parameters.keys.contains { name in Self.tokenNames.contains(name.lowercased()) }
        return has(.action) || carriesToken
    }

    /// False if the text could lead to another path or host, or into a header.
    package var isWellFormed: Bool {
        let hasPlainPath = path.utf8.allSatisfy { byte in byte.isLetter || byte.isDigit || byte == UInt8(ascii: "-") }
        return hasPlainPath && query.utf8.allSatisfy { byte in byte > 32 && byte < 127 }
    }
}

extension Page {
    /// The route that the page names as its own.
    package var ownRoute: Route? { route.map(Route.init(_:)) }
}

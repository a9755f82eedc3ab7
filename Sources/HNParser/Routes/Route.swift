import HNCBytes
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
        /// Its first page is always full, and links to a second.
        package static let endless: Traits = [Traits(rawValue: 1 << 6), neverEmpty]
        /// It shows the newest items first, so many may have one point and no comments.
        package static let byTime = Traits(rawValue: 1 << 7)
        /// Its `id` is a user's name.
        package static let aboutUser = Traits(rawValue: 1 << 8)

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
        let mark = route.utf8.firstIndex(of: UInt8(ascii: "?")) ?? route.endIndex
        path = String(Substring(route.utf8[..<mark]))
        query = String(Substring(route.utf8[mark...]))
    }

    /// Takes what people type: `Top`, `/item?id=1` or a whole HN address.
    package init(typed: String) {
        var text = typed.prefix { $0 != "#" }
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
            let name = pair.prefix { $0 != "=" }
            parameters[String(name)] = parameters[String(name)] ?? String(pair.dropFirst(name.count + 1))
        }
        return parameters
    }

    /// False for a later page of a list or a thread.
    package var isFirstPage: Bool { parameters["p"] ?? "1" == "1" && parameters["next"] == nil }

    /// The same for every spelling of a route: `news` and `news?p=1`, or parameters in another order.
    package var canonical: Route {
        let pairs = parameters.map { name, value in "\(name)=\(Link.decoding(value))" }.filter { $0 != "p=1" }
        let path = Routes.aliases[path] ?? path
        return Route(pairs.isEmpty ? path : "\(path)?\(pairs.sorted().joined(separator: "&"))")
    }

    package func has(_ traits: Traits) -> Bool { Routes.table[path]?.traits.contains(traits) ?? false }

    /// The list of the Firebase API that holds this page's stories.
    package var apiList: String? { query.isEmpty ? Routes.table[path]?.apiList : nil }

    package static var apiLists: [String] { Routes.table.values.compactMap(\.apiList) }

    /// True for a route that may change something, or that carries a token.
    package var isAction: Bool {
        let carriesToken = parameters.keys.contains { Self.tokenNames.contains($0.lowercased()) }
        return has(.action) || carriesToken
    }

    /// False if the text could lead to another path or host, or into a header.
    package var isWellFormed: Bool {
        let hasPlainPath = path.utf8.allSatisfy { byte in byte.isLetter || byte.isDigit || byte == UInt8(ascii: "-") }
        return hasPlainPath && query.utf8.allSatisfy { $0 > 32 && $0 < 127 }
    }
}

extension Page {
    /// The route that the page names as its own.
    package var ownRoute: Route? { route.map(Route.init(_:)) }

    /// True for the first page of a list that never runs out.
    package var mustHaveMore: Bool {
        guard let route = ownRoute, route.has(.endless), route.isFirstPage else { return false }
        // A page that names only its path may be a later one.
        return stories.first?.rank ?? 1 == 1
    }

    /// The page's route as its content tells it, for a page whose header names only a path.
    package var identity: Route? {
        guard ownRoute?.query.isEmpty ?? true else { return ownRoute?.canonical }
        if kind == .item, let id = story?.id ?? comment?.id { return Route("item?id=\(id)") }
        if let user { return Route("user?id=\(user.name)") }
        return ownRoute?.canonical
    }
}

import HNCContracts
import HNModel
import HNParser

/// A page that was saved or fetched, with our reading of it.
package struct RealPage: Sendable {
    /// A file, or a live page's route.
    package let name: String
    package let bytes: [UInt8]
    package let page: Page
    package let route: Route

    package var isLive: Bool { name == "/\(route)" }

    /// A page about the reader no longer says who that was, so it answers for anyone.
    func answers(_ asked: Route) -> Bool {
        asked == route || asked.parameters["id"].map(asked.replacingUser(named:)) == route
    }

    /// Nil if it is no list, item or user page.
    package init?(_ bytes: [UInt8], named name: String, at route: Route? = nil) {
        guard let parsed = try? ParsedPage(bytes), parsed.refusal == nil, !parsed.rows.isEmpty,
            let copy = try? SavedCopy(bytes: bytes, parsed: parsed), let own = route ?? copy.parsed.page.identity
        else { return nil }
        (self.name, self.bytes, self.route) = (name, copy.asSent, own.canonical)
        page = copy.parsed.page
    }
}

import HNCBytes
import HNCSupport
import HNParser

/// A saved page without its reader, so that no report, program or screenshot meets their name or their tokens.
///
/// Unlike a `Recording` it is not kept, so it may be any page, and a signed-out one stays as it is.
package struct ScrubbedPage: Sendable {
    package let bytes: [UInt8]
    /// The name that was taken out.
    package let reader: String?

    package init(contentsOf file: String) throws { self.init(try Files.read(file, of: "page")) }

    package init(_ page: [UInt8]) {
        guard let signedIn = Self.reader(of: page), signedIn.name != Scrubber.readerName else {
            bytes = page
            reader = nil
            return
        }
        bytes = Scrubber().removing(signedIn, from: page)
        reader = signedIn.name
    }

    /// What has become of a route that may be about the reader.
    package func scrubbed(_ route: Route) -> Route { reader.map(route.replacingUser(named:)) ?? route }

    private static func reader(of page: [UInt8]) -> SignedInUser? {
        // Most pages offer to sign in, and so need not be parsed twice.
        guard !page.contains(literal: "login?") || page.contains(literal: "logout") else { return nil }
        do {
            return SignedInUser(of: page, parsed: try ParsedPage(page))
        } catch {
            // Whoever reads it next refuses it too, and must see the same fault.
            if case .refused = error { return nil }
            return SignedInUser(of: page, parsed: nil)
        }
    }
}

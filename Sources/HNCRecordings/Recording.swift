import HNCSupport
import HNModel
import HNParser

/// A scrubbed page that is fit to become a fixture.
package struct Recording: Sendable {
    /// The page is an error page, which says nothing about HN's markup.
    package struct Unfit: Error, CustomStringConvertible {
        package let description: String
    }

    package let bytes: [UInt8]
    package let metadata: Fixture.Metadata

    package init(_ original: [UInt8], from source: String, route: String?, date: String) throws {
        let page: Page
        do {
            if let error = try PageParser.parse(original).error {
                throw Unfit(description: "\(source): not recorded, because \(error.explanation)")
            }
            bytes = Scrubber.scrub(original)
            page = try PageParser.parse(bytes)
        } catch let error as ParseError {
            throw InputError(file: source, error)
        }
        guard let route = route ?? page.route ?? (page.kind == .login ? "login" : nil) else {
            throw InputError(file: source, "the page does not name its route; give it with --route")
        }
        metadata = Fixture.Metadata(route: route, date: date, signedIn: page.signedInAs != nil)
    }

    /// A file name for a route: `item-1` for `item?id=1`.
    package static func name(forRoute route: String) -> String {
        let words = route.split { !($0.isASCII && ($0.isLetter || $0.isNumber || $0 == "_")) }.filter { $0 != "id" }
        return words.isEmpty ? "news" : String(words.joined(separator: "-").prefix(100))
    }
}

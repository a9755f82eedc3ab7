import HNCSupport
import HNModel
import HNParser

/// A scrubbed page that is fit to become a fixture.
package struct Recording: Sendable {
    /// The page is an error page, or not the one that was asked for, and so says nothing about HN's markup.
    package struct Unfit: Error, CustomStringConvertible {
        package let description: String

        package init(_ source: String, because reason: String) {
            description = "\(source): not recorded, because \(reason)"
        }
    }

    package let bytes: [UInt8]
    package let parsed: ParsedPage
    package var metadata: Fixture.Metadata

    /// - Parameters:
    ///   - original: The page as it was saved or fetched.
    ///   - source: What a message calls it.
    ///   - route: With none, the one that the page names.
    ///   - date: The day on which it was saved.
    ///   - reading: The project's.
    /// - Throws: `Unfit`, or `InputError` for what is no page of HN's.
    package init(_ original: [UInt8], from source: String, route: Route?, date: String, reading: ProjectReading) throws
    {
        let scrubbed: Scrubber.Result
        do {
            if let refusal = try ParsedPage(original).refusal { throw Unfit(source, because: refusal.explanation) }
            scrubbed = try Scrubber().scrub(original)
            bytes = scrubbed.bytes
            parsed = try ParsedPage(bytes, reading: reading.rules)
        } catch let error as ParseError {
            throw InputError(file: source, error)
        } catch let error as Scrubber.Damage {
            throw InputError(file: source, "not recorded, because \(error)")
        }
        let page = parsed.page
        let given = route.map { scrubbed.reader.map($0.replacingUser(named:)) ?? $0 }
        let own = page.ownRoute?.query.isEmpty == true ? page.identity : page.ownRoute
        guard let route = given ?? own ?? (page.kind == .login ? Route("login") : nil) else {
            throw InputError(file: source, "the page does not name its route; give it with --route")
        }
        metadata = Fixture.Metadata(route: route.description, date: date, signedIn: page.signedInAs != nil)
    }

    package var page: Page { parsed.page }

    /// A file name for a route or a title: `item-1` for `item?id=1`. Nil if it has no letter or digit.
    package static func name(for text: String) -> String? {
        let words = text.split { character in !character.isLetter && !character.isNumber && character != "_" }
        var name = words.filter { $0 != "id" }.joined(separator: "-").prefix(100)
        // File systems count bytes, and the date and an extension are still to come.
        while name.utf8.count > 200 { name.removeLast() }
        return name.isEmpty ? nil : String(name)
    }

    package static func name(for route: Route) -> String { name(for: route.description) ?? "news" }
}

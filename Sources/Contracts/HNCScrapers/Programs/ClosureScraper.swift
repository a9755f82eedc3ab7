import Foundation
import HNCFiles
import HNModel

/// Your own parser, to be checked in your own process.
///
/// Give it to a ``Checker``, which calls it with each page and compares what it returns with hncontract's reading.
///
/// ```swift
/// let scraper = ClosureScraper("app", kinds: [.stories], fields: ["title": "title", "author": "by"]) { html in
///     try PostParser.posts(in: html)
/// }
/// let report = try Checker(scrapers: [scraper]).checkFixtures()
/// ```
public struct ClosureScraper: Sendable {
    /// A kind of row that a scraper leaves out on purpose.
    public struct Skip: Sendable, Hashable {
        /// A job advertisement.
        public static let job = Skip(kind: .job)
        /// A story whose title links to its own page, such as an Ask HN.
        public static let selfPost = Skip(kind: .selfPost)
        /// A story without comments.
        public static let undiscussed = Skip(kind: .undiscussed)
        /// A comment below the top level.
        public static let reply = Skip(kind: .reply)
        /// An item that is marked "[dead]".
        public static let dead = Skip(kind: .dead)
        /// An item that is marked "[flagged]".
        public static let flagged = Skip(kind: .flagged)
        /// An item whose text HN has removed.
        public static let deleted = Skip(kind: .deleted)

        fileprivate let kind: ScraperScope.Skip
    }

    /// A wrong declaration is thrown by the first check.
    package let scraper: Result<Scraper, any Error>

    /// - Parameters:
    ///   - name: What findings call it.
    ///   - kinds: The kinds of page that it reads. With none, all that have rows.
    ///   - routes: The routes that it reads, such as `news` or `from`. With none, all.
    ///   - skips: The rows that it may leave out.
    ///   - isSubset: True if it filters or sorts rows by rules of its own. It must keep some.
    ///   - fields: From our name for a field to its key path in your encoded value, such as `"author": "user.name"`.
    ///     Each must then be there wherever the page has it. With none, return hncontract's own models, such as
    ///     `[Story]` or a `Page`: the values that you fill in are compared.
    ///   - read: Your parser. It may be called on several threads at once. An error that it throws is a finding.
    public init(
        _ name: String, kinds: [Page.Kind]? = nil, routes: [String]? = nil, skips: [Skip] = [], isSubset: Bool = false,
        fields: [String: String]? = nil, read: @escaping @Sendable (_ html: String) throws -> any Encodable
    ) {
        let program = ClosureProgram(omitsUnset: fields == nil) { html in
            let encoder = JSONEncoder()
            encoder.dateEncodingStrategy = .secondsSince1970
            return try JSON(parsing: encoder.encode(read(html)), strict: true)
        }
        scraper = Result {
            var scope = try ScraperScope(kinds: kinds, routes: routes, at: name)
            (scope.skips, scope.isSubset) = (skips.map(\.kind), isSubset)
            let keys = try fields.map { fields in try KeyMap(fields: fields, at: name + ".fields") }
            return Scraper(name: name, scope: scope, program: program, keys: keys)
        }
    }
}

private struct ClosureProgram: Program {
    /// Our models encode what the user never set as `null` or `false`.
    let omitsUnset: Bool
    let read: @Sendable (String) throws -> JSON

    var commandLine: String? { nil }

    func output(for page: ProgramInput) throws -> JSON {
        do {
            let output = try read(String(decoding: page.bytes, as: UTF8.self))
            return omitsUnset ? Self.withoutUnset(output) : output
        } catch {
            throw ProgramFailure("threw an error", excerpt: "\(error)")
        }
    }

    /// Styles are left out too: a text that was made from a string has none.
    private static func withoutUnset(_ json: JSON) -> JSON {
        if let array = json.array { return .array(array.map(withoutUnset)) }
        guard let object = json.object else { return json }
        let set = object.filter { key, value in value != .null && value != .bool(false) && !key.hasPrefix("rich") }
        return .object(set.mapValues(withoutUnset))
    }
}

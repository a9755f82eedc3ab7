import Foundation
import HNCSupport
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

    /// In the config's own keys, so that a test can hand it to the binary.
    private var keys: [String: JSON]
    package let name: String
    package let program: any Program

    package var declaration: JSON { .object(keys) }

    /// - Parameters:
    ///   - name: What findings call it.
    ///   - kinds: The kinds of page that it reads. With none, all that have rows.
    ///   - routes: The routes that it reads, such as `news` or `from`. With none, all.
    ///   - skips: The rows that it may leave out.
    ///   - isSubset: True if it filters or sorts rows by rules of its own. It must keep some.
    ///   - fields: From our name for a field to its key path in your encoded value, such as `"author": "user.name"`.
    ///     Each must then be there wherever the page has it. With none, return hncontract's own models, such as
    ///     `[Story]` or a `Page`: the values that you fill in are compared.
    ///   - read: Your parser. It is called for one page at a time, on any thread. An error that it throws is a finding.
    public init(
        _ name: String, kinds: [Page.Kind]? = nil, routes: [String]? = nil, skips: [Skip] = [], isSubset: Bool = false,
        fields: [String: String]? = nil, read: @escaping @Sendable (_ html: String) throws -> any Encodable
    ) {
        self.init(
            name, kinds: kinds, routes: routes, skips: skips, isSubset: isSubset, fields: fields,
            printing: { try Self.json(of: read(String(decoding: $0.bytes, as: UTF8.self))) })
    }

    package init(
        _ name: String, kinds: [Page.Kind]?, routes: [String]?, skips: [Skip], isSubset: Bool,
        fields: [String: String]?,
        printing read: @escaping @Sendable (ProgramInput) throws -> JSON
    ) {
        self.name = name
        program = ClosureProgram(name: name, omitsUnset: fields == nil, read: read)
        keys = [
            "name": .string(name), "skips": .array(skips.map { .string($0.kind.rawValue) }), "subset": .bool(isSubset),
        ]
        keys["kinds"] = kinds.map { .array($0.map { .string($0.rawValue) }) }
        keys["routes"] = routes.map { .array($0.map(JSON.string)) }
        keys["fields"] = fields.map { .object($0.mapValues(JSON.string)) }
    }

    /// Throws for a wrong declaration.
    package func scraper() throws -> Scraper { try Scraper(declared: declaration, program: program) }

    /// The same scraper, for which it is an error to lose paragraphs, code or a link's target, to leave a link relative,
    /// or to answer an error page without throwing.
    public var strict: ClosureScraper { setting("strict", to: .bool(true)) }

    /// The same scraper, with some faults turned into notes.
    /// - Parameters:
    ///   - field: Our name for a field, or `rows` for rows that it drops, or `errorPages`. With none, every field.
    ///   - row: An item's id, a sort of row such as `job`, or `added` for one that your parser makes up. With none, every
    ///     row.
    ///   - reason: It stands in each such note.
    /// - Returns: The scraper.
    public func allowing(field: String? = nil, row: String? = nil, because reason: String) -> ClosureScraper {
        let given = ["field": field, "row": row, "reason": reason].compactMapValues { $0.map(JSON.string) }
        return setting("allow", to: .array((keys["allow"]?.array ?? []) + [.object(given)]))
    }

    package static func json(of value: any Encodable) throws -> JSON {
        let encoder = JSONEncoder()
        encoder.dateEncodingStrategy = .secondsSince1970
        return try Stack.withRoom { try JSON(parsing: encoder.encode(value), strict: true) }
    }

    private func setting(_ key: String, to value: JSON) -> ClosureScraper {
        var changed = self
        changed.keys[key] = value
        return changed
    }
}

private struct ClosureProgram: Program {
    let name: String
    /// Our models encode what the user never set as `null` or `false`.
    let omitsUnset: Bool
    let read: @Sendable (ProgramInput) throws -> JSON
    private let turn = NSLock()

    var commandLine: String? { nil }

    func output(for page: ProgramInput) throws -> JSON {
        do {
            // A trap ends the process before any report. With one call at a time, the last line then names its cause.
            let output = try turn.withLock {
                Files.write(
                    Array("hncontract: \(name) reads \(page.label)".printable.utf8) + [.newline], to: STDERR_FILENO)
                return try read(page)
            }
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

import HNModel
import HTMLDocument
import Support

/// A user's scraper, as the config declares it: selectors, or a command that runs the real thing.
package struct Scraper: Sendable {
    struct FieldRule: Sendable {
        let field: Field
        /// Nil reads the row element itself.
        var selector: CSSSelector?
        let attribute: String?
        let pattern: Pattern?
    }

    struct Section: Sendable {
        enum Kind: String, CaseIterable { case stories, comments, user }

        enum Target: Hashable {
            case row
            case field(Field)
        }

        let kind: Kind
        /// Nil for a profile, which is the only row of its page.
        var row: CSSSelector?
        let requires: [CSSSelector]
        var fields: [FieldRule]

        func rule(for field: Field) -> FieldRule? { fields.first { $0.field == field } }

        func selector(for target: Target) -> CSSSelector? {
            if case .field(let field) = target { rule(for: field)?.selector } else { row }
        }
    }

    package static let keys = ["name", "stories", "comments", "user", "command", "kinds", "timeout", "impliedTbody"]

    package let name: String
    let sections: [Section]
    package let command: Subprocess?
    /// The kinds of page that the scraper reads, if the user has said.
    let kinds: [Page.Kind]?
    let impliedTbody: Bool

    /// - Parameters:
    ///   - settings: One entry of `scrapers`.
    ///   - folder: Where a command runs.
    /// - Throws: If the entry is not a valid scraper.
    package init(_ settings: Settings, folder: String) throws {
        name = try settings.required("name", settings.string)
        kinds = try settings.choices("kinds")
        impliedTbody = try settings.bool("impliedTbody") ?? true
        sections = try Section.Kind.allCases.compactMap { kind in
            try settings.section(kind.rawValue, keys: ["row", "requires", "fields"]).map { try Section(kind, $0) }
        }
        let timeout = try settings.number("timeout", in: 0.1...600) ?? 10
        command = try settings.strings("command").map { words in
            guard let program = words.first, !program.isEmpty else {
                throw settings.error("it is empty", key: "command")
            }
            guard words.count > 1 || !program.contains(" ") || Files.exists(Files.join(folder, program)) else {
                throw settings.error("no shell splits it, so give each word as an item of a list", key: "command")
            }
            return Subprocess(words, folder: folder, timeout: timeout)
        }
        guard sections.isEmpty != (command == nil) else {
            throw settings.error("give either \"command\", or selectors in \"stories\", \"comments\" or \"user\"")
        }
        if kinds?.isEmpty == true { throw settings.error("it is empty, so nothing would be checked", key: "kinds") }
    }

    package func reads(_ kind: Page.Kind) -> Bool { (kinds ?? [.stories, .item, .comments, .user]).contains(kind) }
}

extension Scraper.Section {
    fileprivate init(_ kind: Kind, _ settings: Settings) throws {
        self.kind = kind
        row = try (kind == .user ? settings.string("row") : settings.required("row", settings.string))
            .map { try settings.selector($0, key: "row") }
        requires = try (settings.strings("requires") ?? []).map { try settings.selector($0, key: "requires") }
        let known = Field.of(kind)
        let declared = try settings.section("fields", keys: known.map(\.rawValue))
        fields = try known.compactMap { field in
            guard let rule = try declared?.section(field.rawValue, keys: ["select", "attribute", "pattern"]) else {
                return nil
            }
            let pattern = try rule.string("pattern").map { source in
                do {
                    return try Pattern(source)
                } catch {
                    throw rule.error("\(error)", key: "pattern")
                }
            }
            return Scraper.FieldRule(
                field: field, selector: try rule.string("select").map { try rule.selector($0, key: "select") },
                attribute: try rule.string("attribute")?.filter { !$0.isWhitespace }, pattern: pattern)
        }
    }
}

extension Settings {
    fileprivate func selector(_ source: String, key: String) throws -> CSSSelector {
        do {
            return try CSSSelector(source)
        } catch {
            throw self.error(error.description, key: key)
        }
    }
}

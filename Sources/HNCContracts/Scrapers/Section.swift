import HNCSelectors
import HNCSupport
import HNParser

/// A scraper's selectors for one kind of row.
struct Section: Sendable {
    /// The raw value is the key in the config.
    enum Kind: String, CaseIterable {
        case stories, comments, user

        var owner: Item.Kind {
            switch self {
            case .stories: .story
            case .comments: .comment
            case .user: .user
            }
        }
    }

    /// One of the section's selectors.
    enum Target: Hashable {
        case row
        case field(Field)
    }

    /// How one field is read from a row.
    struct FieldRule: Sendable {
        let field: Field
        /// Nil reads the row element itself.
        var selector: (any Query)?
        let attribute: String?
        let pattern: Pattern?
    }

    let kind: Kind
    /// Nil for a profile, which is the only row of its page.
    var row: (any Query)?
    let requires: [any Query]
    let rules: [FieldRule]

    func rule(for field: Field) -> FieldRule? {
        rules.first { rule in rule.field == field }
    }

    func selector(for target: Target) -> (any Query)? {
        switch target {
        case .row: row
        case .field(let field): rule(for: field)?.selector
        }
    }
}

extension Section {
    static let keys = ["row", "requires", "fields"]

    init(_ kind: Kind, _ settings: Settings, dialect: Dialect) throws {
        self.kind = kind
        row = try settings.converted("row", by: dialect.compile)
        guard row != nil || kind == .user else { throw settings.missing("row") }
        requires = try settings.convertedList("requires", by: dialect.compile) ?? []
        let known = Field.all(of: kind.owner)
        let declared = try settings.section("fields", keys: known.map(\.name))
        rules = try known.compactMap { field in
            guard let rule = try declared?.section(field.name, keys: FieldRule.keys) else { return nil }
            return try FieldRule(field, rule, dialect: dialect)
        }
    }
}

extension Section.FieldRule {
    fileprivate static let keys = ["select", "attribute", "pattern"]

    fileprivate init(_ field: Field, _ settings: Settings, dialect: Dialect) throws {
        self.field = field
        pattern = try settings.converted("pattern", by: Pattern.init)
        selector = try settings.converted("select", by: dialect.compile)
        attribute = try settings.string("attribute")?.filter { character in !character.isWhitespace }
    }
}

import HNCSupport
import HNParser

/// A scraper's selectors for one kind of row.
struct SelectorSection: Sendable {
    /// The raw value is the key in the config.
    enum Kind: String, CaseIterable {
        case stories, comments, pollOptions, user, page, commentForm

        var owner: Item.Kind {
            switch self {
            case .stories: .story
            case .comments: .comment
            case .pollOptions: .pollOption
            case .user: .user
            case .page: .page
            case .commentForm: .commentForm
            }
        }

        /// True if a page has one at most, so that no row selector is needed.
        var isSingle: Bool {
            switch self {
            case .stories, .comments, .pollOptions: false
            case .user, .page, .commentForm: true
            }
        }
    }

    /// One of the section's selectors.
    enum Target: Hashable {
        case row
        case field(Field)
    }

    let kind: Kind
    let dialect: Dialect
    /// Nil searches the whole page.
    var row: (any Query)?
    let requires: [any Query]
    let rules: [FieldRule]

    func rule(for field: Field) -> FieldRule? {
        rules.first { rule in rule.field == field }
    }

    func attribute(for target: Target) -> String? {
        guard case .field(let field) = target else { return nil }
        return rule(for: field)?.attribute
    }

    func selector(for target: Target) -> (any Query)? {
        switch target {
        case .row: row
        case .field(let field): rule(for: field)?.selector
        }
    }
}

extension SelectorSection {
    static let keys = ["row", "requires", "fields"]

    init(_ kind: Kind, _ settings: Settings, dialect: Dialect) throws {
        self.kind = kind
        self.dialect = dialect
        row = try settings.converted("row", by: dialect.compile)
        guard row != nil || kind.isSingle else { throw settings.missing("row") }
        requires = try settings.convertedList("requires", by: dialect.compile) ?? []
        let known = Field.declarable(of: kind.owner)
        let declared = try settings.section("fields", keys: known.map(\.name))
        rules = try known.compactMap { field in
            guard let rule = try declared?.section(field.name, keys: FieldRule.keys) else { return nil }
            return try FieldRule(field, rule, dialect: dialect)
        }
        if rules.isEmpty, kind == .page || kind == .commentForm { throw settings.missing("fields") }
    }
}

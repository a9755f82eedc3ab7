import HNCSupport
import HNParser

/// A scraper's selectors for one kind of row.
struct SelectorSection: Sendable {
    /// An item's own story and comment are read by the sections for lists of them.
    static let groups = ItemGroup.allCases.filter { $0 != .story && $0 != .comment }

    /// One of the section's selectors.
    enum Target: Hashable {
        case row
        case field(Field)
    }

    let group: ItemGroup
    let dialect: Dialect
    /// Nil searches the whole page.
    var row: (any Query)?
    let requires: [any Query]
    let rules: [FieldRule]

    func rule(for field: Field) -> FieldRule? {
        rules.first { $0.field == field }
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

    init(_ group: ItemGroup, _ settings: Settings, dialect: Dialect) throws {
        self.group = group
        self.dialect = dialect
        row = try settings.converted("row", by: dialect.compile)
        guard row != nil || !group.isList else { throw settings.missing("row") }
        requires = try settings.convertedList("requires", by: dialect.compile) ?? []
        let known = Field.declarable(of: group.owner)
        let declared = try settings.section("fields", keys: known.map(\.name))
        rules = try known.compactMap { field in
            guard let rule = try declared?.section(field.name, keys: FieldRule.keys) else { return nil }
            return try FieldRule(field, rule, dialect: dialect)
        }
        if rules.isEmpty, group == .page || group == .commentForm { throw settings.missing("fields") }
    }
}

import HNCContracts
import HNCSupport
import HNModel
import HNParser
import HTMLDocument

/// The `reading` of a config: selectors that override our parser, in the syntax of a selector contract.
package struct SelectorReading: PageReading {
    /// A row is known by these, so a reading cannot do without them.
    static let essentials: Set = ["id", "name"]

    package private(set) var unjudged = Unjudged()
    private var rowSelectors: [(group: ItemGroup, selector: any Query)] = []
    private var rules: [FieldRule] = []

    package init(_ json: JSON) throws {
        let settings = try Settings(json, at: "reading", keys: ReadingKey.groups.map(\.rawValue))
        for group in ReadingKey.groups {
            let keys = ["fields"] + (group == .page ? [] : ["row"]) + (group.isList ? ["complete"] : [])
            guard let section = try settings.section(group.rawValue, keys: keys) else { continue }
            if let selector = try section.converted("row", by: Dialect.css.compile) {
                rowSelectors.append((group, selector))
            }
            if try section.bool("complete") == false { unjudged.partialLists.insert(group.owner) }
            guard let fields = try section.section("fields", keys: Field.all(of: group.owner).map(\.name)) else {
                continue
            }
            for field in Field.all(of: group.owner) {
                try add(field, from: fields, isNull: json[group.rawValue]?["fields"]?[field.name] == .null)
            }
        }
        try lendRulesToPolls(in: json)
    }

    /// True if HN escapes this field twice.
    package func decodesEntities(of field: Field) -> Bool {
        rules.contains { $0.field == field && $0.decoding == .entities }
    }

    /// A selector that matches nothing says nothing: the page may be an older one, or of another kind.
    package func findRows(in document: Document, for corrections: inout Corrections) {
        for (group, selector) in rowSelectors {
            do {
                let elements = try selector.matches(in: document).map(\.node)
                if !elements.isEmpty { corrections.rows[group.owner] = Set(elements) }
            } catch {
                corrections.problems.append(
                    Problem(id: nil, field: "row", message: "\(ReadingKey.row(group).place): \(error)"))
            }
        }
    }

    package func findValues(in rows: [Row], of document: Document, for corrections: inout Corrections) {
        for rule in rules {
            let field = rule.field
            let place = ReadingKey.field(field).place
            corrections.places[field] = place
            do {
                let searched = SearchedRow.all(for: field, among: rows, of: document)
                for (row, found) in zip(searched, try rule.values(in: searched, of: document)) {
                    corrections.values[row.row?.element ?? Corrections.wholePage, default: [:]][field] = found
                }
            } catch {
                corrections.problems.append(Problem(id: nil, field: field.name, message: "\(place): \(error)"))
            }
        }
    }

    /// HN writes an option's id and score as it does a story's, and a run seldom meets a poll to learn that from.
    private mutating func lendRulesToPolls(in json: JSON) throws {
        for field in Field.all(of: .pollOption)
        where field.form == .number && json["pollOptions"]?["fields"]?[field.name] == nil {
            guard let rule = rules.first(where: { $0.field.owner == .story && $0.field.name == field.name }) else {
                continue
            }
            rules.append(try FieldRule(field, keys: rule.written))
        }
    }

    private mutating func add(_ field: Field, from fields: Settings, isNull: Bool) throws {
        if let settings = try fields.section(field.name, keys: FieldRule.keys) {
            rules.append(try FieldRule(ofReading: field, settings))
        } else if isNull, Self.essentials.contains(field.name) {
            throw fields.error("a row is known by it, so it cannot be null", key: field.name)
        } else if isNull {
            unjudged.fields.insert(field)
        }
    }
}

extension FieldRule {
    /// A reading loses nothing of a user's text, whether or not it says `"as": "html"`.
    init(ofReading field: Field, _ settings: Settings) throws {
        try self.init(field, settings, dialect: .css)
        if field.form == .richText { conversion = .html }
    }

    /// For each row, its value and where that stands. Nil where it finds none.
    func values(in rows: [SearchedRow], of document: Document) throws -> [Corrections.Value?] {
        try zip(rows, matches(in: rows, of: document)).map { row, matches in
            let value = try value(from: matches, in: row.row, of: document).value(as: field)
            let node = matches.first.map {
                document.isText($0.node) ? document.parent(of: $0.node) ?? $0.node : $0.node
            }
            return value.map { Corrections.Value($0, at: node ?? row.range.element) }
        }
    }
}

extension SearchedRow {
    /// Those in which a reading looks for a field.
    static func all(for field: Field, among rows: [Row], of document: Document) -> [SearchedRow] {
        guard field.owner != .page else {
            return [
                SearchedRow(row: nil, range: SearchRange(element: document.nodes.lowerBound, nodes: document.nodes))
            ]
        }
        return rows.compactMap { SearchedRow($0, for: field, in: document) }
    }

    /// Nil if such a row has no place for the field.
    init?(_ row: Row, for field: Field, in document: Document) {
        guard row.kind.owner == field.owner, field.form != .depth || row.kind == .treeComment else { return nil }
        var nodes = row.nodes
        if field.owner == .story, field.part == .text {
            // It stands below the story on its own page, where our parser may not have found it.
            guard row.kind == .storyHeader, let table = document.parent(of: row.element) else { return nil }
            nodes = row.element..<document.end(of: table)
        }
        self.init(row: row, range: SearchRange(element: row.element, nodes: nodes))
    }
}

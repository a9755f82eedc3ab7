import Findings
import HNCFiles
import HNCGenerated
import HNCText
import HNModel
import HNParser

/// A fixture's model as JSON. A stored one is compared on the keys that its release had.
package struct Golden: GeneratedFile {
    package let rules = RuleID.golden
    package let fileKind = FileKind.golden
    package let path: String
    package let content: String
    /// The fields that a stored golden may be too old to have.
    var laterFields = Field.addedLater

    package init(of page: Page, at path: String) throws {
        self.path = path
        content = try JSON.text(page)
    }

    package func compare(with stored: String) throws -> Finding? {
        let old = try parse(stored, version: Page.formatVersion)
        let whole = try JSON(parsing: content.utf8)
        let unknown = laterFields.filter { field in !Self.has(field, old) && Self.has(field, whole) }
        let comparable = unknown.reduce(whole) { json, field in Self.removing(field, from: json) }

        guard let message = old.difference(from: comparable) else {
            return unknown.isEmpty ? nil : growth(listed(unknown.map { field in "\"\(field.name)\"" }))
        }
        let diff = UnifiedDiff.between(try JSON.text(old), try JSON.text(comparable), path: path)
        return finding("mismatch", "the golden differs: \(message)", diff: diff)
    }

    /// `parse` prints every field, if only as `null`. So a golden without the key is older than the field.
    private static func has(_ field: Field, _ golden: JSON) -> Bool {
        guard field.owner != .page else { return golden[field.name] != nil }
        return groups(of: field).contains { key in
            let rows = golden[key]?.array ?? [golden[key] ?? .null]
            return rows.contains { row in row[field.name] != nil }
        }
    }

    private static func removing(_ field: Field, from golden: JSON) -> JSON {
        func strip(_ json: JSON) -> JSON {
            if let rows = json.array { return .array(rows.map(strip)) }
            var object = json.object ?? [:]
            object[field.name] = nil
            return .object(object)
        }
        guard field.owner != .page else { return strip(golden) }
        var page = golden.object ?? [:]
        for key in groups(of: field) { page[key] = page[key].map(strip) }
        return .object(page)
    }

    private static func groups(of field: Field) -> [String] {
        ItemGroup.allCases.filter { group in group.owner == field.owner }.map(\.rawValue)
    }

}

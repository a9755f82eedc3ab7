import Findings
import HNCFiles
import HNCText
import HNModel
import HNParser

/// A fixture's model as JSON. A stored one is compared on the keys that its release had.
package struct Golden: GeneratedFile {
    package let rules = RuleID.golden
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

        let differences = Self.differences(old, comparable, at: "")
        guard var message = differences.first else {
            return unknown.isEmpty ? nil : growth(listed(unknown.map { field in "\"\(field.name)\"" }))
        }
        if differences.count > 1 { message += " (and \(counted(differences.count - 1, "other field")))" }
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

    private static func differences(_ old: JSON?, _ new: JSON?, at place: String) -> [String] {
        guard old != new else { return [] }
        if let old = old?.object, let new = new?.object {
            // The plain text says the same as the rich one, and is easier to read.
            let keys = Set(old.keys).union(new.keys).sorted()
            let ordered = keys.filter { key in key != "richText" } + keys.filter { key in key == "richText" }
            return ordered.flatMap { key in
                differences(old[key], new[key], at: place.isEmpty ? key : "\(place).\(key)")
            }
        }
        if let old = old?.array, let new = new?.array {
            guard old.count == new.count else {
                return ["\(place) had \(counted(old.count, "item")), now \(new.count)"]
            }
            return old.indices.flatMap { index in differences(old[index], new[index], at: "\(place)[\(index)]") }
        }
        return ["\(place) was \(old?.summary ?? "absent"), now \(new?.summary ?? "absent")"]
    }
}
